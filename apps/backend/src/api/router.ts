import { alertsRouter } from "./routers/alerts.ts";
import { authRouter } from "./routers/auth.ts";
import { channelsRouter } from "./routers/channels.ts";
import { credentialsRouter } from "./routers/credentials.ts";
import { extensionRouter } from "./routers/extension.ts";
import { groupsRouter } from "./routers/groups.ts";
import { healthRouter } from "./routers/health.ts";
import { historyRouter } from "./routers/history.ts";
import { inboxRouter } from "./routers/inbox.ts";
import { invitationsRouter } from "./routers/invitations.ts";
import { listingsRouter } from "./routers/listings.ts";
import { meRouter } from "./routers/me.ts";
import { operatorRouter } from "./routers/operator.ts";
import { pricesRouter } from "./routers/prices.ts";
import { privatePointsRouter } from "./routers/private-points.ts";
import { reportsRouter } from "./routers/reports.ts";
import { rulesRouter } from "./routers/rules.ts";
import { scheduleRouter } from "./routers/schedule.ts";
import { usersRouter } from "./routers/users.ts";
import { watchesRouter } from "./routers/watches.ts";
import { router } from "./trpc.ts";

export const appRouter = router({
  auth: authRouter,
  me: meRouter,
  credentials: credentialsRouter,
  users: usersRouter,
  invitations: invitationsRouter,
  operator: operatorRouter,
  listings: listingsRouter,
  history: historyRouter,
  schedule: scheduleRouter,
  watches: watchesRouter,
  groups: groupsRouter,
  alerts: alertsRouter,
  inbox: inboxRouter,
  channels: channelsRouter,
  prices: pricesRouter,
  privatePoints: privatePointsRouter,
  reports: reportsRouter,
  extension: extensionRouter,
  rules: rulesRouter,
  health: healthRouter,
});

export type AppRouter = typeof appRouter;
