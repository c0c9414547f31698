// Injected into product pages. A second injection, as after the user has pointed at a price, replaces the first.
import "./bind-frames.ts";
import { createRoot } from "react-dom/client";
import { Panel } from "./panel.tsx";
import { attachShadow } from "./shadow.ts";

const scope: typeof globalThis & { closeLowtidePanel?(): void } = globalThis;
scope.closeLowtidePanel?.();

const { host, inside } = attachShadow("panel");
const root = createRoot(inside);
scope.closeLowtidePanel = close;
root.render(<Panel host={host} onClose={close} />);

function close(): void {
  scope.closeLowtidePanel = undefined;
  root.unmount();
  host.remove();
}
