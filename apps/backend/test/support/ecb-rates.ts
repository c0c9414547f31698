/** The ECB's daily file, in its documented shape. */
export function ecbRates(date: string, perEuro: Record<string, string>): string {
  const cubes = Object.entries(perEuro).map(([currency, rate]) => `<Cube currency='${currency}' rate='${rate}'/>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<gesmes:Envelope><Cube><Cube time='${date}'>${cubes.join("\n")}</Cube></Cube></gesmes:Envelope>`;
}
