// Every screen, and the navigation. All but the watch list load on first use, to keep the first load small.
import type { Role } from "@lowtide/shared";
import { Bell, CirclePlus, ListChecks, type LucideIcon, Settings, Wrench } from "lucide-react";
import { type ComponentType, createElement } from "react";
import { onDemand } from "./components/on-demand.tsx";
import { Loading } from "./components/states.tsx";
import { WatchListPage } from "./watches/watch-list-page.tsx";

export interface Screen {
  path: string;
  component: ComponentType;
}

export interface Place {
  path: string;
  label: string;
  icon: LucideIcon;
  /** Who is shown it. Everyone, unless given. */
  roles?: Role[];
}

const screen = (load: () => Promise<{ default: ComponentType }>): ComponentType =>
  onDemand(async () => (await load()).default, createElement(Loading, { height: 320 }));
const joining = () => import("./account/joining.tsx");
const resetting = () => import("./account/reset.tsx");

/** Screens that need no sign-in. */
export const OPEN_ROUTES: Screen[] = [
  { path: "/setup", component: onDemand(async () => (await joining()).SetUp) },
  { path: "/sign-up", component: onDemand(async () => (await joining()).SignUp) },
  { path: "/invitation", component: onDemand(async () => (await joining()).Invitation) },
  { path: "/forgot", component: onDemand(async () => (await resetting()).Forgot) },
  { path: "/reset", component: onDemand(async () => (await resetting()).Reset) },
];

export const ROUTES: Screen[] = [
  { path: "/", component: WatchListPage },
  { path: "/add", component: screen(() => import("./adding/add-page.tsx")) },
  { path: "/listings/:id", component: screen(() => import("./listing/listing-page.tsx")) },
  { path: "/import", component: screen(() => import("./transfer/import-page.tsx")) },
  { path: "/groups", component: screen(() => import("./groups/groups-page.tsx")) },
  { path: "/groups/:id", component: screen(() => import("./groups/group-page.tsx")) },
  { path: "/inbox", component: screen(() => import("./inbox/inbox-page.tsx")) },
  { path: "/settings/*?", component: screen(() => import("./settings/settings-page.tsx")) },
  { path: "/operator/*?", component: screen(() => import("./operator/operator-page.tsx")) },
];

/** A phone's tab bar has room for five. */
export const PLACES: Place[] = [
  { path: "/", label: "Watches", icon: ListChecks },
  { path: "/add", label: "Add", icon: CirclePlus },
  { path: "/inbox", label: "Inbox", icon: Bell },
  { path: "/settings", label: "Settings", icon: Settings },
  { path: "/operator", label: "Operator", icon: Wrench, roles: ["maintainer", "admin"] },
];
