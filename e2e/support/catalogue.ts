import type { Seed } from "./seed.ts";

const past = (text: string): Seed["new"] =>
  text.split(" ").map((point) => {
    const [daysAgo, state] = point.split(":");
    return [Number(daysAgo), Number(state) ? Math.round(Number(state) * 100) : (state as "out_of_stock")];
  });

/** Made-up products with made-up pasts, as `daysAgo:price`. */
export const CATALOGUE = {
  headphones: {
    title: "Wireless headphones with noise cancelling",
    new: past(
      "200:279 150:259 120:279 96:199 93:269 84:249 77:264.9 70:219 66:259 58:out_of_stock 46:269 39:249.99 33:209 30:254 22:unchecked 20:254 14:239 9:244.5 5:234 2:229",
    ),
  },
  kettle: { title: "Steel kettle, 1.7 l", new: past("120:59.9 80:64.9 52:54.9 40:59.9 12:52 1:44.9") },
  boots: { title: "Hiking boots, size 42", new: past("100:149 61:139 45:159 30:149 11:out_of_stock") },
  espresso: { title: "Espresso machine with grinder", new: past("160:649 88:599 71:649 43:529 38:629 17:599 6:619") },
  bricks: { title: "Building bricks: the lighthouse", new: past("110:89.99 75:84.99 50:79.99 28:82.49 8:74.99") },
} satisfies Record<string, Seed>;
