import type { ChannelType } from "@lowtide/shared/channels";
import type { Context } from "../../runtime/context.ts";
import type { ChannelOf } from "../../storage/records/channels.ts";
import type { Message, SendResult } from "../message.ts";
import type { Mailer } from "./mailer.ts";
import type { Post } from "./post.ts";
import type { Pace } from "./provider-pace.ts";

interface Tools {
  context: Context;
  post: Post;
  mailer: Mailer;
}

/** One type of channel. */
export interface Provider<Type extends ChannelType> {
  /** The user-supplied address that messages go to. */
  address?(channel: ChannelOf<Type>): string;
  /** The provider's published limits. A 429 holds back all that shares the first of them. */
  paces?(channel: ChannelOf<Type>): Pace[];
  send(channel: ChannelOf<Type>, message: Message, tools: Tools): Promise<SendResult>;
}
