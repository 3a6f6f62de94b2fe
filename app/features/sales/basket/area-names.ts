import { MAX_AREA_NAME_LENGTH, type Area } from "~/features/sales/quotes/areas";
import { formatNumber } from "~/lib/numbers";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { spokenName, type BasketLine } from "./basket";

/** "suit" names the area "Süit", as it does in a pasted list. */
export function areaNamed<Named extends Pick<Area, "name">>(areas: Named[], name: string): Named | undefined {
  const key = foldText(name);
  return areas.find((area) => foldText(area.name) === key);
}

/** The first of "Oda", "Oda (2)", "Oda (3)" that no area has, or whose area will do. */
export function spareName<Named extends Pick<Area, "name">>(
  areas: Named[],
  name: string,
  willDo: (area: Named) => boolean = () => false,
): string {
  let spare = name;
  for (let number = 2; ; number++) {
    const taken = areaNamed(areas, spare);
    if (!taken || willDo(taken)) return taken?.name ?? spare;
    const suffix = ` (${number})`;
    const stem = name.replace(/ \(\d+\)$/, "").slice(0, MAX_AREA_NAME_LENGTH - suffix.length);
    spare = stem.replace(/\p{Surrogate}$/u, "").trimEnd() + suffix;
  }
}

export function areaTitle({ name, multiplier }: Area): string {
  if (!name) return t("areas:outside");
  return multiplier > 1 ? `${name} × ${formatNumber(multiplier)}` : name;
}

/** Tells the same chair in two rooms apart, in a label or a message. */
export function labelOf(line: BasketLine): string {
  return line.area ? `${spokenName(line)}, ${line.area}` : spokenName(line);
}

export function filledAreas(areas: Area[], lines: { area: string }[]): Area[] {
  const filled = new Set(lines.map(({ area }) => area));
  return areas.filter(({ name }) => filled.has(name));
}
