import { alertsRouter } from "./routers/alerts.ts";
import { authRouter } from "./routers/auth.ts";
import { channelsRouter } from "./routers/channels.ts";
import { healthRouter } from "./routers/health.ts";
import { historyRouter } from "./routers/history.ts";
import { inboxRouter } from "./routers/inbox.ts";
import { listingsRouter } from "./routers/listings.ts";
import { meRouter } from "./routers/me.ts";
import { pricesRouter } from "./routers/prices.ts";
import { rulesRouter } from "./routers/rules.ts";
import { watchesRouter } from "./routers/watches.ts";
import { router } from "./trpc.ts";

export const appRouter = router({
  auth: authRouter,
  me: meRouter,
  listings: listingsRouter,
  history: historyRouter,
  watches: watchesRouter,
  alerts: alertsRouter,
  inbox: inboxRouter,
  channels: channelsRouter,
  prices: pricesRouter,
  rules: rulesRouter,
  health: healthRouter,
});

export type AppRouter = typeof appRouter;
