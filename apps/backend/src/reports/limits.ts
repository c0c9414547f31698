import { DAY, HOUR, SECOND } from "@lowtide/shared";
import type { Limit } from "../runtime/limits.ts";

const [AN_HOUR, A_DAY] = [HOUR / SECOND, DAY / SECOND];

// Past these, a call is refused.
export const REGISTRATIONS: Limit = {
  name: "installs",
  points: 20,
  seconds: A_DAY,
  reached: "One network can register 20 installs a day.",
};
export const REPORTS_OF_A_NETWORK: Limit = {
  name: "network-reports",
  points: 300,
  seconds: 60,
  reached: "One network can send 300 reports a minute.",
};
export const REPORTS_OF_AN_INSTALL: Limit = {
  name: "install-reports",
  points: 30,
  seconds: 60,
  reached: "One install can send 30 reports a minute.",
};

// Past these, a report is taken and has no effect.
export const CHECKS_OF_A_NETWORK = { name: "network-checks", points: 60, seconds: AN_HOUR };
export const DISCOVERIES_OF_AN_INSTALL = { name: "install-discoveries", points: 50, seconds: A_DAY };
export const DISCOVERIES_OF_A_NETWORK = { name: "network-discoveries", points: 100, seconds: A_DAY };

export function discoveriesOfTheServer(points: number): Omit<Limit, "reached"> {
  return { name: "discoveries", points, seconds: A_DAY };
}
