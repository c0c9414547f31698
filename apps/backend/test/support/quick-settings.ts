/** Any free port, and no limit that a test would have to wait for. */
export const QUICK_SETTINGS = {
  LOWTIDE_PORT: "0",
  LOWTIDE_SITE_RATE: "1000",
  LOWTIDE_API_RATE: "0",
  LOWTIDE_MANUAL_CHECKS: "10000",
  LOWTIDE_BROWSER: "off",
  LOWTIDE_LOG_LEVEL: process.env.LOWTIDE_LOG_LEVEL ?? "silent",
};
