import type { ReactNode } from "react";
import browser from "webextension-polyfill";
import { ask } from "../ask.ts";
import { type Stored, save } from "../store.ts";
import { useAction } from "../ui/use-action.tsx";

type Shown = Pick<Stored, "device" | "problem" | "sendsReports" | "keepsPrices" | "notifies" | "offSites">;

export function Settings({ server, device, problem, offSites, ...choices }: Shown & { server: string }): ReactNode {
  const { isBusy, failure, run } = useAction();
  return (
    <>
      <section className="stack">
        <h2>Account</h2>
        <div className="row">
          <p className="grow">
            {device
              ? `Paired with ${device.email}.`
              : "Not paired. Charts work without it; watches and alerts need it."}
          </p>
          {device ? (
            <button type="button" disabled={isBusy} onClick={() => run(() => ask("unpair"))}>
              Unpair
            </button>
          ) : (
            <button
              type="button"
              className="primary"
              onClick={() => browser.tabs.create({ url: `${server}/settings/extension` })}
            >
              Pair in the web app
            </button>
          )}
        </div>
        {problem && <p className="muted">{problem}</p>}
      </section>
      <section className="stack">
        <h2>Choices</h2>
        <Switch name="Show alerts as notifications" on={choices.notifies} onSwitch={(notifies) => save({ notifies })}>
          Turn this off if the web app already sends push messages to this browser.
        </Switch>
        <Switch name="Report prices" on={choices.sendsReports} onSwitch={(on) => ask("setReports", { on })}>
          Helps everyone on your server hear of a drop sooner. On supported shops, it sends the product’s id and price,
          whether you are signed in there, and the delivery country. A report is signed with a random key, not your
          account, and only makes the server check for itself.
        </Switch>
        {device && (
          <Switch
            name="Keep the prices that I see"
            on={choices.keepsPrices}
            onSwitch={(keepsPrices) => save({ keepsPrices })}
          >
            For shops that refuse your server. When you open a product that you watch, its price is stored in your
            account and drawn as a dotted line. Only you see it, and it causes no alert.
          </Switch>
        )}
      </section>
      {offSites.length > 0 && (
        <section className="stack">
          <h2>Shops where the panel is off</h2>
          {offSites.map((site) => (
            <div key={site} className="row">
              <p className="grow">{site}</p>
              <button
                type="button"
                aria-label={`Turn on for ${site}`}
                onClick={() => ask("setSiteOff", { site, off: false })}
              >
                Turn on
              </button>
            </div>
          ))}
        </section>
      )}
      <section className="stack">
        <h2>Server</h2>
        <div className="row">
          <p className="grow">
            <a href={server}>{server}</a>
          </p>
          <button type="button" disabled={isBusy} onClick={() => run(() => ask("disconnect"))}>
            Disconnect
          </button>
        </div>
        <p className="muted small">
          Disconnecting withdraws your consent, and erases what the extension has stored. Your watches stay on the
          server.
        </p>
        {failure}
      </section>
    </>
  );
}

interface SwitchProperties {
  name: string;
  on: boolean;
  onSwitch(on: boolean): void;
  children: ReactNode;
}

function Switch({ name, on, onSwitch, children }: SwitchProperties): ReactNode {
  return (
    <label className="switch">
      <input type="checkbox" defaultChecked={on} onChange={({ target }) => onSwitch(target.checked)} />
      <strong>{name}</strong>
      <span className="muted small">{children}</span>
    </label>
  );
}
