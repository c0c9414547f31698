import type { MessageAlert } from "../message.ts";
import { type AlertWords, andMore, headline, type MessageWords } from "./describe-message.ts";
import { button, card, heading, layout, link, QUIET } from "./layout.ts";
import { type Markup, markup } from "./markup.ts";

/** Gmail cuts a mail off at about 100 KB, and the unsubscribe link with it. */
const MOST_ALERTS = 20;

export interface LabelledLink {
  label: string;
  url: string;
}

export interface EmailLinks {
  unsubscribe: string;
  actions(alert: MessageAlert): LabelledLink[];
}

export function writeEmail(words: MessageWords, links: EmailLinks): { subject: string; text: string; html: string } {
  const { text, body } = words.type === "notice" ? writeNotice(words) : writeAlerts(words, links);
  const footer = markup`Sent by Lowtide. ${link("Unsubscribe", links.unsubscribe)}`;
  return {
    subject: words.title,
    text: `${text}\n\n-- \nSent by Lowtide. Unsubscribe: ${links.unsubscribe}\n`,
    html: layout({ title: words.title, body, footer }),
  };
}

interface Content {
  text: string;
  body: Markup;
}

function writeNotice({ title, text, url }: MessageWords & { type: "notice" }): Content {
  return {
    text: `${text}\n\n${url}`,
    body: card(markup`${heading(title)}<p>${text}</p>${button("Open Lowtide", url)}`),
  };
}

function writeAlerts({ title, url, shown, total }: MessageWords & { type: "alerts" }, links: EmailLinks): Content {
  const parts = shown.slice(0, MOST_ALERTS).map((item) => writeAlert(item, links.actions(item.alert)));
  if (total > parts.length) {
    const more = andMore(total - parts.length);
    parts.push({ text: `${more}: ${url}`, body: card(link(more, url)) });
  }
  return {
    text: parts.map((part) => part.text).join("\n\n\n"),
    body: markup`${total > 1 && heading(title)}${parts.map((part) => part.body)}`,
  };
}

function writeAlert(item: AlertWords, actions: LabelledLink[]): Content {
  const { offer, product, facts, image, shop, url } = item;
  const picture =
    image &&
    markup`<td width="96" valign="top" style="padding-left:12px"><img src="${image}" alt="" width="96" style="display:block;border-radius:6px;background:#fff"></td>`;
  return {
    text: [headline(item), ...facts, url, "", ...actions.map((action) => `${action.label}: ${action.url}`)].join("\n"),
    body: card(markup`<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="color:inherit;font:inherit"><tr>
<td valign="top"><div style="font-size:22px;font-weight:700">${offer}</div><div>${product}</div></td>${picture}
</tr></table>
<p class="quiet" style="${QUIET}">${facts.map((fact) => markup`${fact}<br>`)}</p>
${button(`View at ${shop}`, url)}
<p style="margin:16px 0 0;font-size:14px">${actions.map((action, index) => markup`${index > 0 && " · "}${link(action.label, action.url)}`)}</p>`),
  };
}
