import type { Role } from "@lowtide/shared";
import type { ReactNode } from "react";
import { type Tab, TabbedPage } from "../components/tabbed-page.tsx";
import { useMe } from "../session.ts";
import { Budget } from "./budget.tsx";
import { HealthTab } from "./health-tab.tsx";
import { Invitations } from "./invitations.tsx";
import { PendingTab } from "./pending-tab.tsx";
import { DeadLetters, Lag } from "./queues.tsx";
import { RulesTab } from "./rules-tab.tsx";
import { Users } from "./users.tsx";

const PRICES: Tab[] = [
  { path: "/operator", label: "Health", sections: { HealthTab } },
  { path: "/operator/pending", label: "Pending", sections: { PendingTab } },
  { path: "/operator/rules", label: "Rules", sections: { RulesTab } },
];
const LOAD: Tab = { path: "/operator/load", label: "Load", sections: { Budget, Lag } };

const TABS: Record<Role, Tab[]> = {
  user: [],
  maintainer: [...PRICES, LOAD],
  admin: [
    ...PRICES,
    { ...LOAD, sections: { ...LOAD.sections, DeadLetters } },
    { path: "/operator/users", label: "Users", sections: { Invitations, Users } },
  ],
};

export default function OperatorPage(): ReactNode {
  return <TabbedPage title="Operator" tabs={TABS[useMe().role]} />;
}
