import { type Markup, markup } from "./markup.ts";

// Some mail clients drop a style sheet, so the light look is inline and the sheet holds only the dark one.
const LINK = "color:#0b7285";
export const QUIET = "color:#5c6670;font-size:14px";
export const BUTTON =
  "display:inline-block;padding:10px 18px;border:0;border-radius:6px;background:#0b7285;color:#fff;font:inherit;font-weight:600;text-decoration:none;cursor:pointer";

/** The frame of every mail, and of the pages that a mail links to. */
export function layout({ title, body, footer }: { title: string; body: Markup; footer?: Markup }): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<style>
@media (prefers-color-scheme: dark) {
  body { background: #14181c !important; color: #e6e9ec !important }
  .card { background: #1f252b !important }
  .quiet { color: #a3adb8 !important }
  .link { color: #66d9e8 !important }
}
</style>
</head>
<body style="margin:0;padding:16px;background:#f1f3f5;color:#1a1f24;font:16px/1.45 system-ui,'Segoe UI',Helvetica,Arial,sans-serif;overflow-wrap:anywhere">
<div style="max-width:560px;margin:0 auto">
${body}
<p class="quiet" style="${QUIET};text-align:center">${footer ?? "Lowtide"}</p>
</div>
</body>
</html>`.source;
}

export function card(content: Markup): Markup {
  return markup`<div class="card" style="margin:0 0 12px;padding:20px;border-radius:10px;background:#fff">${content}</div>\n`;
}

export function heading(text: string): Markup {
  return markup`<h1 style="margin:0 0 12px;font-size:20px">${text}</h1>`;
}

export function link(label: string, url: string): Markup {
  return markup`<a class="link" style="${LINK}" href="${url}">${label}</a>`;
}

export function button(label: string, url: string): Markup {
  return markup`<a style="${BUTTON}" href="${url}">${label}</a>`;
}
