// It shows pushes and caches nothing: a price kept from an earlier visit could be wrong.
self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, url, tag, image } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body, tag, image, icon: "/icon-192.png", data: url }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
