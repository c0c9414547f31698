import type { ChannelType } from "@lowtide/shared/channels";
import { apprise } from "./apprise.ts";
import { discord } from "./discord.ts";
import { email } from "./email.ts";
import { feed } from "./feed.ts";
import { ntfy } from "./ntfy.ts";
import type { Provider } from "./provider.ts";
import { slack } from "./slack.ts";
import { telegram } from "./telegram.ts";
import { push } from "./web-push.ts";
import { webhook } from "./webhook.ts";

const PROVIDERS: { [Type in ChannelType]: Provider<Type> } = {
  apprise,
  discord,
  email,
  feed,
  ntfy,
  push,
  slack,
  telegram,
  webhook,
};

export function providerOf<Type extends ChannelType>(type: Type): Provider<Type> {
  return PROVIDERS[type];
}
