import { type ReactNode, useState } from "react";
import browser from "webextension-polyfill";
import { ask } from "../ask.ts";
import { patternOf, readServerAddress } from "../server-address.ts";
import { useAction } from "../ui/use-action.tsx";

const OWN_MACHINE = "http://127.0.0.1:4780";

export function Consent(): ReactNode {
  const [typed, setTyped] = useState(OWN_MACHINE);
  const { isBusy, failure, run } = useAction();

  async function agree(): Promise<void> {
    const server = readServerAddress(typed);
    const permission = { origins: [patternOf(server)] };
    if (!(await browser.permissions.request(permission))) {
      throw new Error(`Lowtide needs your browser’s permission to reach ${server}.`);
    }
    await ask("connect", { server }).catch(async (error) => {
      await browser.permissions.remove(permission);
      throw error;
    });
    await browser.tabs.create({ url: `${server}/settings/extension` });
  }

  return (
    <>
      <section className="stack">
        <h2>See a product’s price history on the shop’s own page</h2>
        <p>
          The extension talks to one Lowtide server, which you name below. It has sent nothing so far. If you agree:
        </p>
        <ul className="stack points">
          <li>
            <strong>On a product page of a supported shop,</strong> it sends that product’s id, to get the chart. No
            account, cookie or page address goes with it. The server does see your IP address.
          </li>
          <li>
            <strong>When you click its button on another shop,</strong> it reads that one tab, and asks for the
            product’s history in your account’s name.
          </li>
          <li>
            <strong>When you watch a product,</strong> it sends the link and your target to your account.
          </li>
          <li>
            <strong>Searches, carts and all other pages</strong> are never sent. Price reports are off until you turn
            them on.
          </li>
        </ul>
      </section>
      <section>
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            run(agree);
          }}
        >
          <label htmlFor="server">
            <strong>Your server’s address</strong>
          </label>
          <p className="muted small">The one that you open Lowtide at. Your browser will ask you to allow it.</p>
          <div className="row">
            <input
              id="server"
              type="text"
              inputMode="url"
              className="grow"
              spellCheck={false}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <button type="submit" className="primary" disabled={isBusy}>
              Agree and connect
            </button>
          </div>
          {failure}
        </form>
      </section>
    </>
  );
}
