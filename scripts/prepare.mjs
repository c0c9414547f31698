if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) await import("./build.mjs");
