import type { Settings } from "../runtime/settings/settings.ts";
import { isHttps } from "./origin-rules.ts";

const CONTENT_POLICY = [
  "default-src 'self'",
  // Product pictures come straight from the shops.
  "img-src 'self' data: https: http:",
  // The component library and the chart set styles on elements.
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

export function securityHeaders(settings: Settings): Record<string, string> {
  return {
    "content-security-policy": CONTENT_POLICY,
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
    // Whatever may be kept says so itself.
    "cache-control": "no-store",
    ...(isHttps(settings) && {
      "strict-transport-security": "max-age=31536000",
      "cross-origin-opener-policy": "same-origin",
    }),
  };
}
