// Every screen, and the navigation. All but the watch list load on first use, to keep the first load small.
import type { Role } from "@lowtide/shared";
import { Bell, CirclePlus, ListChecks, type LucideIcon, Settings, Wrench } from "lucide-react";
import { type ComponentType, lazy } from "react";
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

const joining = () => import("./account/joining.tsx");
const resetting = () => import("./account/reset.tsx");

/** Screens that need no sign-in. */
export const OPEN_ROUTES: Screen[] = [
  { path: "/setup", component: lazy(async () => ({ default: (await joining()).SetUp })) },
  { path: "/sign-up", component: lazy(async () => ({ default: (await joining()).SignUp })) },
  { path: "/invitation", component: lazy(async () => ({ default: (await joining()).Invitation })) },
  { path: "/forgot", component: lazy(async () => ({ default: (await resetting()).Forgot })) },
  { path: "/reset", component: lazy(async () => ({ default: (await resetting()).Reset })) },
];

export const ROUTES: Screen[] = [
  { path: "/", component: WatchListPage },
  { path: "/add", component: lazy(() => import("./adding/add-page.tsx")) },
  { path: "/listings/:id", component: lazy(() => import("./listing/listing-page.tsx")) },
  { path: "/import", component: lazy(() => import("./transfer/import-page.tsx")) },
  { path: "/groups", component: lazy(() => import("./groups/groups-page.tsx")) },
  { path: "/groups/:id", component: lazy(() => import("./groups/group-page.tsx")) },
  { path: "/inbox", component: lazy(() => import("./inbox/inbox-page.tsx")) },
  { path: "/settings/*?", component: lazy(() => import("./settings/settings-page.tsx")) },
  { path: "/operator/*?", component: lazy(() => import("./operator/operator-page.tsx")) },
];

/** A phone's tab bar has room for five. */
export const PLACES: Place[] = [
  { path: "/", label: "Watches", icon: ListChecks },
  { path: "/add", label: "Add", icon: CirclePlus },
  { path: "/inbox", label: "Inbox", icon: Bell },
  { path: "/settings", label: "Settings", icon: Settings },
  { path: "/operator", label: "Operator", icon: Wrench, roles: ["maintainer", "admin"] },
];
