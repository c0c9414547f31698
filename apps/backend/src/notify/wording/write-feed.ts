import type { Channel, FeedEntry } from "../../storage/records/channels.ts";
import { type Markup, markup } from "./markup.ts";
import { oneLine } from "./plain-text.ts";

/** An Atom document (RFC 4287). `entries` has the newest first. */
export function writeFeed(feed: { channel: Channel; entries: FeedEntry[]; publicUrl: string }): string {
  const { channel, entries, publicUrl } = feed;
  return markup`<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>urn:lowtide:channel:${channel.id}</id>
<title type="text">${oneLine(channel.name ?? "Lowtide alerts", 100)}</title>
<author><name>Lowtide</name></author>
<link href="${publicUrl}/inbox"/>
<updated>${new Date(entries[0]?.at ?? channel.createdAt).toISOString()}</updated>
${entries.map(writeEntry)}</feed>
`.source;
}

function writeEntry({ id, at, title, text, url }: FeedEntry): Markup {
  // The outer template escapes this HTML once more, as Atom asks.
  const html = markup`${text.split("\n").map((line) => markup`${line}<br>`)}`.source;
  return markup`<entry>
<id>urn:lowtide:message:${id}</id>
<title type="text">${title}</title>
<link href="${url}"/>
<updated>${new Date(at).toISOString()}</updated>
<content type="html">${html}</content>
</entry>
`;
}
