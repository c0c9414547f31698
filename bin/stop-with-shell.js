// npm passes a signal on to its shell alone, and dash passes it no further.
export function stopWithShell(processId) {
  const shell = Number(processId);
  // On Windows the shell has no way to give its id.
  if (!shell) return;
  const watching = setInterval(() => {
    try {
      process.kill(shell, 0);
    } catch {
      clearInterval(watching);
      process.kill(process.pid, "SIGTERM");
    }
  }, 250).unref();
}
