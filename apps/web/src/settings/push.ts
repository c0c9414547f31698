/** Why this browser cannot get pushes, in words for its user. */
export function pushObstacle(): string | undefined {
  if (!window.isSecureContext) {
    return "Browsers allow notifications only over HTTPS. On this address, the ntfy app or Telegram can reach your phone.";
  }
  if (!("serviceWorker" in navigator && "PushManager" in window)) {
    return "This browser has no push notifications. On an iPhone, add Lowtide to the Home Screen and open it from there.";
  }
  return undefined;
}

/** Call it straight from a click: Safari refuses to ask for permission after any wait. */
export async function subscribeToPush(serverKey: () => Promise<string>): Promise<PushSubscriptionJSON> {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error("Notifications are blocked for this site. Allow them in the browser's settings, and try again.");
  }
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: await serverKey() });
  return subscription.toJSON();
}
