import type { ReactNode } from "react";
import { type Tab, TabbedPage } from "../components/tabbed-page.tsx";
import { Builds } from "../extension/builds.tsx";
import { Pairing } from "../extension/pairing.tsx";
import { YourData } from "../transfer/your-data.tsx";
import { Account, DeleteAccount } from "./account.tsx";
import { Channels } from "./channels.tsx";
import { Credentials } from "./credentials.tsx";
import { DefaultRule } from "./default-rule.tsx";
import { Deliveries } from "./deliveries.tsx";
import { Timing } from "./timing.tsx";

const TABS: Tab[] = [
  { path: "/settings", label: "Alerts", sections: { Channels, Timing, DefaultRule, Deliveries } },
  { path: "/settings/extension", label: "Extension", sections: { Pairing, Builds } },
  { path: "/settings/account", label: "Account", sections: { Account, Credentials, YourData, DeleteAccount } },
];

export default function SettingsPage(): ReactNode {
  return <TabbedPage title="Settings" tabs={TABS} />;
}
