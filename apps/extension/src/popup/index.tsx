import "../ui/base.css";
import "../ui/own-pages.css";
import { type ReactNode, useEffect, useState } from "react";
import browser, { type Tabs } from "webextension-polyfill";
import { ask } from "../ask.ts";
import { Choices } from "../ui/choices.tsx";
import { Logo } from "../ui/logo.tsx";
import { useAnswer } from "../ui/use-answer.ts";
import { useStored } from "../ui/use-stored.ts";
import { AlertList, WatchList } from "./lists.tsx";
import { Prompt } from "./prompt.tsx";
import { ThisPage } from "./this-page.tsx";

const KEYS = ["server", "device", "watches", "alerts", "offSites", "problem"] as const;

type View = "page" | "watches" | "alerts";

export default function Popup(): ReactNode {
  const stored = useStored(KEYS);
  const [tab, setTab] = useState<Tabs.Tab>();
  const [chosen, choose] = useState<View>();
  const tabId = stored?.server ? tab?.id : undefined;
  const { value: page } = useAnswer("readTab", tabId === undefined ? null : { tabId });
  useEffect(() => {
    browser.tabs.query({ active: true, currentWindow: true }).then(([active]) => setTab(active));
    ask("sync", { all: true });
  }, []);
  if (!stored) return null;

  const { server, device, watches, alerts, offSites, problem } = stored;
  const isAboutPage = page?.status === "ok" || page?.status === "wish_list";
  const view = chosen ?? (page && (isAboutPage ? "page" : alerts.length > 0 ? "alerts" : "watches"));
  const views = [
    ["page", "This page"],
    ["watches", "Watches"],
    ["alerts", alerts.length > 0 ? `Alerts (${alerts.length})` : "Alerts"],
  ] as const;
  return (
    <div className="lowtide popup">
      <header className="row">
        <h1 className="brand row grow">
          <Logo size={22} /> Lowtide
        </h1>
        {server && <Choices name="View" options={views} chosen={view} onChoose={choose} />}
      </header>
      <main className="stack">
        {!server && <Prompt action="Set up">Lowtide is off until you connect it to your server.</Prompt>}
        {view === "page" && page && tab && <ThisPage {...{ page, tab, offSites }} isPaired={device !== null} />}
        {view && view !== "page" && !device && (
          <Prompt action="Pair">{problem ?? "Pair with your account to see your watches and alerts."}</Prompt>
        )}
        {device && problem && view !== "page" && <p className="muted">{problem} This is the last that was known.</p>}
        {device && view === "watches" && <WatchList watches={watches} />}
        {device && view === "alerts" && <AlertList alerts={alerts} />}
      </main>
      {server && (
        <footer className="row">
          <a href={server} target="_blank" rel="noreferrer">
            Open Lowtide
          </a>
          <span className="grow" />
          <a href="options.html" target="_blank" rel="noreferrer">
            Options
          </a>
        </footer>
      )}
    </div>
  );
}
