export const STYLE = `
:root { color-scheme: light dark; font-family: system-ui, sans-serif; line-height: 1.5 }
body { margin: 0; background: light-dark(#fbfaf7, #15191c); color: light-dark(#1d2a30, #e8eef0) }
header, main, footer { max-width: 60rem; margin: auto; padding: 1rem 1.5rem }
header { font-size: 1.2rem; font-weight: 700; border-bottom: 1px solid #8884 }
a { color: inherit; text-decoration: none }
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); gap: 2.5rem; padding-block: 2.5rem }
img { width: 100%; border-radius: 1rem }
h1 { margin: 0 0 .5rem; font-size: 2rem; line-height: 1.2 }
.price, .buy-amount { margin: .5rem 0; font-size: 1.8rem; font-weight: 700 }
.stock { font-weight: 600 }
button { padding: .8rem 2rem; border: 0; border-radius: 2rem; background: #0b7285; color: #fff; font: inherit }
button:disabled { background: #868e96 }
footer { font-size: .85rem; opacity: .7 }`;

/** A parcel, in a colour of the product's own. */
export function picture(id: number): string {
  const hue = (id * 67 + 120) % 360;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400" width="400" height="400">
<rect width="400" height="400" fill="hsl(${hue} 45% 90%)"/>
<ellipse cx="200" cy="318" rx="120" ry="16" fill="hsl(${hue} 30% 78%)"/>
<path d="M200 85l105 50-105 50-105-50z" fill="hsl(${hue} 55% 66%)"/>
<path d="M95 135l105 50v130L95 265z" fill="hsl(${hue} 55% 48%)"/>
<path d="M305 135l-105 50v130l105-50z" fill="hsl(${hue} 55% 37%)"/>
<path d="M137 115l22-10.5 105 50v42l-22 10.5v-42z" fill="#fff" opacity=".75"/>
</svg>`;
}
