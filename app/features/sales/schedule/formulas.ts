/*
 * `totalsOf` in a spreadsheet's words. Cells hold lira, and each formula rounds whole kuruş where `totalsOf` does. A
 * spreadsheet's floating point can miss an exact half by a hair, so a nudge puts it on the side where it belongs.
 */
const HALF_UP = "(1+2E-15)";
const HALF_DOWN = "(1-2E-15)";

/** Lira as kuruş, and a quantity as hundredths. */
function hundredths(value: string): string {
  return `ROUND(${value}*100,0)`;
}

/** In kuruş. The discount is rounded half up, so what it leaves is rounded half down. */
function lessSteps(kurus: string, steps: string[]): string {
  if (steps.length === 0) return kurus;
  const shares = steps.map((step) => `*ROUND(10000-${step}*100,0)/10000`);
  return `ROUND(${kurus}${shares.join("")}*${HALF_DOWN},0)`;
}

export function lineAmount(price: string, quantity: string, steps: string[]): string {
  return `${lessSteps(`ROUND(${hundredths(price)}*${hundredths(quantity)}/100,0)`, steps)}/100`;
}

/** Negative, as it is shown. */
export function percentDiscount(subtotal: string, steps: string[]): string {
  return `(${lessSteps(hundredths(subtotal), steps)}-${hundredths(subtotal)})/100`;
}

/** A rate's lines less their share of the discount. `gross` and `net` are what this rate and the higher ones have. */
export function vatBase(own: string, gross: string, net: string): string {
  const [ownKurus, grossKurus] = [hundredths(own), hundredths(gross)];
  const share = `ROUND((${grossKurus}-${hundredths(`(${net})`)})*${ownKurus}/MAX(1,${grossKurus})*${HALF_UP},0)`;
  return `(${ownKurus}-${share})/100`;
}

export function vatOn(base: string, percent: string): string {
  return `ROUND(${hundredths(base)}*${percent}/100,0)/100`;
}
