const MOST_RULES = 100;
const LONGEST_RULE = 600;

/** The classes that the page's own style elements strike out wherever they stand. */
export function struckClasses(html: string): Set<string> {
  const classes = new Set<string>();
  let at = html.indexOf("line-through");
  for (let rules = 0; at >= 0 && rules < MOST_RULES; rules++, at = html.indexOf("line-through", at + 1)) {
    const lead = html.slice(Math.max(0, at - LONGEST_RULE), at);
    const open = lead.lastIndexOf("{");
    if (open < 0 || /[<>}]/.test(lead.slice(open))) continue;
    const selectors = lead.slice(0, open).split(/[{}]|<style[^>]*>/);
    for (const selector of selectors.length > 1 ? (selectors.at(-1)?.split(",") ?? []) : []) {
      const [, name] = /^\.([\w-]+)$/.exec(selector.trim()) ?? [];
      if (name) classes.add(name);
    }
  }
  return classes;
}
