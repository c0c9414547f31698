/** A page as it stands, for the background to read. */
export interface Snapshot {
  url: string;
  html: string;
}

export function snapshot(): Snapshot {
  return { url: location.href, html: document.documentElement.outerHTML };
}
