import type { Page } from "../html/page.ts";
import type { FailedReading } from "../reading.ts";
import { BLOCKED, NOT_FOUND, phrases, says } from "../text/phrases.ts";

// What the common bot walls put in their pages. Ordinary pages load some of it too, but have far more text.
const WALL =
  /captcha-delivery\.com|px-captcha|_Incapsula_Resource|cf-chl|_cf_chl|challenge-form|validateCaptcha|challenge-platform\/h\/|KPSDK|cs_503_link|awswaf|sec-if-cpt|action=["'][^"'<>]{0,100}captcha/i;
const SIGN_IN = phrases("^(?:(?:customer )?(?:sign|log)[ -]?in|anmelden|connexion|iniciar sesión)$");
const SHORT_PAGE = 1500;

export const BLOCKED_READING: FailedReading = {
  status: "blocked",
  reason: "The shop showed a robot check instead of the page.",
};

/** For a page with no offer in its data: whether it is a wall or an error page that was served as a success. */
export function wallOrErrorPage(page: Page, heading: string): FailedReading | null {
  const { text } = page.shown;
  const titles = [page.title, heading].filter((title) => title.length < 100);
  const short = text.length < SHORT_PAGE;
  const walled =
    short &&
    (says(BLOCKED, text) ||
      page.search(WALL) !== null ||
      (text.length < 200 && page.scripts.some((script) => WALL.test(script.tag + script.text.slice(0, 5000)))));
  if (walled || (text.length < 4 * SHORT_PAGE && titles.some((title) => says(BLOCKED, title)))) return BLOCKED_READING;
  if (titles.some((title) => says(SIGN_IN, title)))
    return { status: "not_product", reason: "The shop asks for a sign-in." };
  const missing = titles.some((title) => says(NOT_FOUND, title));
  return missing ? { status: "not_product", reason: "The shop says that the page does not exist." } : null;
}
