// The chart's Redux Toolkit calls these unbound, which throws in Firefox's content scripts. The page sees no change.
for (const name of ["requestAnimationFrame", "cancelAnimationFrame"] as const) {
  Object.defineProperty(window, name, { value: window[name].bind(window), configurable: true, writable: true });
}
