import { finishGroups } from "~/features/catalogue/finishes/finish";
import { areaNamed, spareName } from "~/features/sales/basket/area-names";
import type { ChosenLine, ChosenList } from "~/features/sales/list-review/answers";
import { withHeldMultipliers } from "~/features/sales/list-review/held-areas";
import type { ListReading } from "~/features/sales/pasted-list/reading";
import { typedLinesOf } from "~/features/sales/quote-admin/editor-schema.server";
import { typedMultiplier } from "~/features/sales/quote-admin/typed-lines";
import type { Addition } from "~/features/sales/quote-admin/worksheet/area-steps";
import type { Worksheet } from "~/features/sales/quote-admin/worksheet/worksheet";
import type { Area } from "~/features/sales/quotes/areas";
import { linesFrom, readCatalogue, type Catalogue } from "~/features/sales/quotes/catalogue-lines.server";
import type { Basis } from "~/features/sales/quotes/export-terms";
import { breakQuantitiesOf } from "~/features/sales/quotes/quantities";
import { BLANK_LINE, settledLines, type QuoteLine } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";

/** The reading as the draft would take it: lines without an area go to the one being filled, under its multiplier. */
export function forDraft(sheet: Worksheet, reading: ListReading): ListReading {
  const held = areasIn(sheet);
  const target = sheet.areas.find(({ key }) => key === sheet.target)?.name.trim() ?? "";
  const isTargeted = target !== "" && reading.items.some(({ area }) => area === "");
  const listed = areaNamed(reading.areas, target);
  const areas = isTargeted && !listed ? [{ name: target, multiplier: 1 }, ...reading.areas] : reading.areas;
  return {
    ...reading,
    areas: withHeldMultipliers(areas, held),
    items: reading.items.map((item) => ({ ...item, area: item.area || (listed?.name ?? target) })),
  };
}

/** At today's prices. The editor then moves each to the break of its product's quantity in the whole quote. */
export async function additionOf(
  app: App,
  sheet: Worksheet,
  list: ChosenList,
  basis: Basis,
): Promise<Addition> {
  const catalogue = await readCatalogue(
    app.db.read,
    list.lines.flatMap(({ product }) => product?.productId ?? []),
    basis,
  );
  const lineOf = linesFrom(catalogue, "seller", app.now());
  const made = (chosen: ChosenLine, productQuantity: number): QuoteLine => {
    const { product, name, unit, quantity, note, role, area, dimensions, description } = chosen;
    const own = { unit: unit ?? "piece", quantity, note, role, area, description };
    if (!product) return { ...BLANK_LINE, ...own, name, dimensions, vatPercent: catalogue.vatPercent };
    const line = lineOf(
      { ...product, finishIds: finishIdsOf(catalogue, product), quantity, note },
      productQuantity,
    );
    if (line?.variantId !== product.variantId) throw new Refusal(t("paste:problems.gone", { name }));
    return { ...line, ...own };
  };
  const settled = (quantities: number[]): QuoteLine[] =>
    settledLines({ areas: list.areas, lines: list.lines.map((line, at) => made(line, quantities[at] ?? 1)) });
  const lines = typedLinesOf(settled(breakQuantitiesOf(settled([]))));

  // An area that the draft has under another multiplier is left alone, so that none of its quantities change.
  const taken = areasIn(sheet);
  const placed = new Map<string, Area>();
  for (const { name, multiplier } of list.areas) {
    const area = { name: spareName(taken, name, (held) => held.multiplier === multiplier), multiplier };
    taken.push(area);
    placed.set(name, area);
  }
  return {
    areas: [...placed.values()],
    lines: lines.map((line) => ({ ...line, area: placed.get(line.area)?.name ?? "" })),
  };
}

/** Those that were named, and the only one of each other group. */
function finishIdsOf({ products, library }: Catalogue, pick: NonNullable<ChosenLine["product"]>): number[] {
  const draft = products.get(pick.productId)?.draft;
  const offered = library.filter(({ id }) => draft?.finishIds.includes(id));
  const variant = draft?.variants.find(({ id }) => id === pick.variantId);
  return finishGroups(offered, variant?.finishIds).flatMap(
    ({ finishes }) =>
      finishes.find(({ id }) => finishes.length === 1 || pick.finishIds.includes(id))?.id ?? [],
  );
}

function areasIn({ areas }: Worksheet): Area[] {
  return areas.map((area) => ({ name: area.name.trim(), multiplier: typedMultiplier(area) }));
}
