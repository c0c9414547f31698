import browser from "webextension-polyfill";
import { markSeen, openAlert } from "./alerts.ts";
import { connect, disconnect, greet, pair, setReports, unpair } from "./connection.ts";
import { lookUp } from "./look-up.ts";
import { locate, setCollapsed, setSiteOff, visit } from "./places.ts";
import { point, startPointing } from "./pointing.ts";
import { read, readTab } from "./reading.ts";
import { noteSighting } from "./sightings.ts";
import { sync } from "./sync.ts";
import { unwatch, watch, watchesOf } from "./watching.ts";
import { importWishList } from "./wish-list.ts";

/** What scripts in web pages may ask for. */
export const PAGE_CALLS = {
  visit,
  locate,
  read,
  noteSighting,
  lookUp,
  watchesOf,
  watch,
  unwatch,
  point,
  setCollapsed,
  setSiteOff,
  openOptions: (): Promise<void> => browser.runtime.openOptionsPage(),
  greet,
  pair,
  sync,
};

/** What only the popup and the options page may. */
export const OWN_CALLS = {
  connect,
  disconnect,
  unpair,
  setReports,
  readTab,
  startPointing,
  importWishList,
  openAlert,
  markSeen,
};

export type Calls = typeof PAGE_CALLS & typeof OWN_CALLS;
