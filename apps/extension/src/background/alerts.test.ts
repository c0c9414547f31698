import { expect, test, vi } from "vitest";
import { save } from "../store.ts";
import { syncAlerts } from "./alerts.ts";

vi.mock("webextension-polyfill", () => ({ default: {} }));
vi.mock("../store.ts", () => ({ load: async () => ({ alerts: [], notifies: false }), save: vi.fn() }));

test("the popup lists alerts that were sent or ended, and none that is seen, waiting or a repeat", async () => {
  const items = [
    { id: "sent", status: "sent" },
    { id: "ended", status: "withdrawn", withdrawnFor: "not_met" },
    { id: "seen", status: "sent", seen: true },
    { id: "waiting", status: "pending" },
    { id: "repeat", status: "withdrawn", withdrawnFor: "already_told" },
  ];
  await syncAlerts({ alerts: { list: { query: async () => ({ items }) } } });
  expect(save.mock.lastCall[0].alerts.map(({ id }) => id)).toEqual(["sent", "ended"]);
});
