import { areaNamed } from "~/features/sales/basket/area-names";
import type { Area } from "~/features/sales/quotes/areas";

/** An area that a list gives no multiplier has that of its namesake in the basket or the draft. */
export function withHeldMultipliers(areas: Area[], held: Area[]): Area[] {
  return areas.map(({ name, multiplier }) => ({
    name,
    multiplier: multiplier > 1 ? multiplier : (areaNamed(held, name)?.multiplier ?? 1),
  }));
}
