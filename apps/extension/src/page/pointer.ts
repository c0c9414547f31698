// Lets the user click the right price. A sheet over the page takes the click, so the shop does not act on it.
import { ask } from "../ask.ts";
import { attachShadow } from "./shadow.ts";
import { snapshot } from "./snapshot.ts";

const LONGEST_TEXT = 120;

document.querySelector("[data-lowtide=pointer]")?.remove();
const { host, inside } = attachShadow("pointer");
const add = (parent: ParentNode, tag: string, fields: object): HTMLElement =>
  parent.appendChild(Object.assign(document.createElement(tag), fields));
const sheet = add(inside, "div", { className: "sheet" });
const outline = add(inside, "div", { className: "outline" });
const banner = add(inside, "div", { className: "banner lowtide" });
const words = add(banner, "span", { role: "status", textContent: "Click the price that Lowtide should follow." });
const cancel = add(banner, "button", { type: "button", textContent: "Cancel" });
let isBusy = false;

cancel.focus();
cancel.addEventListener("click", () => host.remove());
cancel.addEventListener("keydown", ({ key }) => key === "Escape" && host.remove());
sheet.addEventListener("mousedown", (event) => event.preventDefault());
sheet.addEventListener("mousemove", (event) => {
  const { left = 0, top = 0, width = 0, height = 0 } = elementUnder(event)?.getBoundingClientRect() ?? {};
  if (!isBusy) outline.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
});
sheet.addEventListener("click", async (event) => {
  if (isBusy) return;
  isBusy = true;
  words.textContent = "Showing it to your server…";
  try {
    await ask("point", { ...snapshot(), texts: textsAround(elementUnder(event)) });
    host.remove();
  } catch (error) {
    words.textContent = (error as Error).message;
  }
  isBusy = false;
});

function elementUnder({ clientX, clientY }: MouseEvent): Element | undefined {
  return document.elementsFromPoint(clientX, clientY).find((element) => !element.matches("[data-lowtide]"));
}

function textsAround(element: Element | null | undefined): string[] {
  const text = element?.textContent.replace(/\s+/g, " ").trim();
  return text === undefined || text.length > LONGEST_TEXT ? [] : [text, ...textsAround(element?.parentElement)];
}
