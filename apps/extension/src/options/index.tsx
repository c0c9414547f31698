import "../ui/base.css";
import "../ui/own-pages.css";
import type { ReactNode } from "react";
import { Logo } from "../ui/logo.tsx";
import { useStored } from "../ui/use-stored.ts";
import { Consent } from "./consent.tsx";
import { Settings } from "./settings.tsx";

const KEYS = ["server", "device", "problem", "sendsReports", "keepsPrices", "notifies", "offSites"] as const;

export default function Options(): ReactNode {
  const stored = useStored(KEYS);
  return (
    <div className="lowtide options">
      <main className="stack">
        <h1 className="row">
          <Logo size={36} /> Lowtide
        </h1>
        {stored && (stored.server ? <Settings {...stored} server={stored.server} /> : <Consent />)}
      </main>
    </div>
  );
}
