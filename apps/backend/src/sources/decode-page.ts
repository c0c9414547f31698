/// <reference path="./html-encoding-sniffer.d.ts" />
import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import { MIMEType } from "whatwg-mimetype";

// Browsers honour a <meta charset> that comes after the standard's first 1,024 bytes, and shops rely on it.
const PRESCAN_BYTES = 16_384;

/** A page's text, in the encoding that a browser would choose for it. */
export function decodePage(bytes: Uint8Array, contentType?: string): string {
  const encoding = sniffEncoding(bytes, {
    transportLayerEncodingLabel: MIMEType.parse(contentType ?? "")?.parameters.get("charset"),
    defaultEncoding: isUtf8(bytes) ? "UTF-8" : "windows-1252",
    maxPrescanBytes: PRESCAN_BYTES,
  });
  return legacyHookDecode(bytes, encoding);
}
