/// <reference path="./html-encoding-sniffer.d.ts" />
import { isUtf8, transcode } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import { MIMEType } from "whatwg-mimetype";

// Browsers honour a <meta charset> that comes after the standard's first 1,024 bytes, and shops rely on it.
const PRESCAN_BYTES = 16_384;

/** A page's text, in the encoding that a browser would choose for it. */
export function decodePage(bytes: Uint8Array, contentType?: string): string {
  const validUtf8 = isUtf8(bytes);
  const encoding = sniffEncoding(bytes, {
    transportLayerEncodingLabel: MIMEType.parse(contentType ?? "")?.parameters.get("charset"),
    defaultEncoding: validUtf8 ? "UTF-8" : "windows-1252",
    maxPrescanBytes: PRESCAN_BYTES,
  });
  if (encoding !== "UTF-8" || !validUtf8) return legacyHookDecode(bytes, encoding);
  // Several times faster than a decoder on a large page that is not pure ASCII.
  const text = transcode(bytes, "utf8", "utf16le").toString("utf16le");
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}
