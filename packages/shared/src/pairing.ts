// What the web app and the extension post to each other, in the web app's window.

export interface Device {
  /** The credential's id, by which it is listed and revoked. */
  id: string;
  token: string;
  email: string;
}

/** With a device, it pairs. Either way the extension answers. */
export interface ToExtension {
  to: "lowtide-extension";
  device?: Device;
}

export interface FromExtension {
  to: "lowtide-app";
  deviceId: string | null;
  /** Why pairing failed. */
  problem?: string;
}
