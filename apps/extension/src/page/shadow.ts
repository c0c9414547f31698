import own from "data-text:./page.css";
import base from "data-text:../ui/base.css";

/** A place in the page that the page's styles and scripts cannot reach, and that takes no room in its layout. */
export function attachShadow(name: string): { host: Element; inside: Element } {
  // A shop could define a custom element's name, and so be handed its shadow root.
  const host = document.createElement("div");
  host.dataset.lowtide = name;
  // A driver cannot see into a closed root. A page cannot change what this script reads of `navigator`.
  const shadow = host.attachShadow({ mode: navigator.webdriver ? "open" : "closed" });
  const inside = document.createElement("div");
  shadow.append(Object.assign(document.createElement("style"), { textContent: base + own }), inside);
  // Typing a target must not set off the shop's shortcuts.
  for (const type of ["keydown", "keyup", "keypress"]) host.addEventListener(type, (event) => event.stopPropagation());
  // On the element that React listens at, so that a script that got hold of a button cannot move it past this.
  for (const type of ["click", "input", "change", "keydown"]) inside.addEventListener(type, refuseScripted, true);
  document.documentElement.append(host);
  return { host, inside };
}

function refuseScripted(event: Event): void {
  if (event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
