import own from "data-text:./page.css";
import base from "data-text:../ui/base.css";

/** A place in the page that the page's styles cannot reach, and that takes no room in its layout. */
export function attachShadow(name: string): ShadowRoot {
  const host = document.createElement(name);
  const shadow = host.attachShadow({ mode: "open" });
  shadow.append(Object.assign(document.createElement("style"), { textContent: base + own }));
  // Typing a target must not set off the shop's shortcuts.
  for (const type of ["keydown", "keyup", "keypress"]) host.addEventListener(type, (event) => event.stopPropagation());
  // The shop's scripts can reach these buttons, and must not press them in the user's name.
  const refuseScripted = (event: Event): void => {
    if (event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["click", "input", "change", "keydown"]) shadow.addEventListener(type, refuseScripted, true);
  document.documentElement.append(host);
  return shadow;
}

export function snapshot(): { url: string; html: string } {
  return { url: location.href, html: document.documentElement.outerHTML };
}
