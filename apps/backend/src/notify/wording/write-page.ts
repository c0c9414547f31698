import { BUTTON, card, heading, layout, link } from "./layout.ts";
import { markup } from "./markup.ts";

/** What a link in a mail opens. With `choices` it asks; the form goes back to the page's own address. */
export interface LinkPage {
  title: string;
  text: string;
  field?: { label: string; value: string; error?: string };
  choices?: { label: string; value?: string }[];
}

export function writePage({ title, text, field, choices }: LinkPage, publicUrl: string): string {
  const input =
    field &&
    markup`<p><label>${field.label}<br><input name="answer" value="${field.value}" inputmode="decimal" required style="box-sizing:border-box;width:12em;padding:8px;font:inherit"></label></p>
${field.error && markup`<p role="alert" style="font-weight:600">${field.error}</p>`}`;
  const buttons = choices?.map(
    ({ label, value }) =>
      markup`<button style="${BUTTON};margin:0 8px 8px 0"${value && markup` name="answer" value="${value}"`}>${label}</button>`,
  );
  const form = buttons && markup`<form method="post">${input}${buttons}</form>`;
  const body = card(markup`${heading(title)}<p>${text}</p>${form}`);
  return layout({ title, body, footer: link("Open Lowtide", publicUrl) });
}
