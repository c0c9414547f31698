import { Anchor, Badge, Button, Text, VisuallyHidden } from "@mantine/core";
import { useDidUpdate, useWindowEvent } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { Compass } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { LIVE, trpc } from "../api.ts";
import { Page } from "../components/page.tsx";
import { Empty } from "../components/states.tsx";
import { PLACES, ROUTES } from "../routes.ts";
import { useMe } from "../session.ts";
import { Banners } from "./banners.tsx";
import { Brand } from "./brand.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import classes from "./shell.module.css";

export function Shell(): ReactNode {
  const me = useMe();
  const [path] = useLocation();
  const unseen = useQuery(trpc.inbox.unseen.queryOptions(undefined, { refetchInterval: LIVE }));
  const count = unseen.data?.count ?? 0;
  const section = PLACES.findLast((place) => path.startsWith(place.path))?.path;
  const main = useRef<HTMLElement>(null);

  // As after a page load: start at the top and tell a screen reader. Going back keeps the browser's own position.
  const returnedTo = useRef<string>(undefined);
  useWindowEvent("popstate", () => {
    returnedTo.current = location.pathname;
  });
  useDidUpdate(() => {
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    const frame = requestAnimationFrame(() => {
      if (returnedTo.current !== location.pathname) window.scrollTo(0, 0);
      returnedTo.current = undefined;
    });
    return () => cancelAnimationFrame(frame);
  }, [path]);

  return (
    <>
      <header className={classes.header}>
        <div className={classes.bar}>
          <Anchor href="#main" className={classes.skip}>
            Skip to content
          </Anchor>
          <Brand />
          <nav aria-label="Main" className={classes.navigation}>
            {PLACES.filter(({ roles }) => roles?.includes(me.role) ?? true).map(({ path: to, label, icon: Icon }) => (
              <Link key={to} href={to} className={classes.place} aria-current={to === section ? "page" : undefined}>
                <Icon size={20} strokeWidth={1.8} />
                {label}
                {to === "/inbox" && count > 0 && (
                  <Badge size="sm" variant="filled" px={6} className={classes.count}>
                    {count > 99 ? "99+" : count}
                    <VisuallyHidden> new</VisuallyHidden>
                  </Badge>
                )}
              </Link>
            ))}
          </nav>
          <Text size="sm" c="dimmed" ml="auto" truncate>
            {me.email}
          </Text>
        </div>
      </header>
      <main id="main" ref={main} tabIndex={-1} className={classes.main}>
        <Banners connectionError={unseen.error} />
        <CrashGuard key={path.split("/")[1]}>
          <Switch>
            {ROUTES.map((route) => (
              <Route key={route.path} {...route} />
            ))}
            <Route component={NotFound} />
          </Switch>
        </CrashGuard>
      </main>
    </>
  );
}

function NotFound(): ReactNode {
  return (
    <Page title="Not found">
      <Empty icon={Compass} title="There is no such page" text="The link may be old, or cut short.">
        <Button component={Link} href="/">
          Go to your watches
        </Button>
      </Empty>
    </Page>
  );
}
