import type { Reader } from "@database/connection";
import { finishesLabel, finishLabel } from "~/features/catalogue/finishes/finish";
import { choiceQuery } from "~/features/catalogue/listing/choice-query";
import { productPath } from "~/features/catalogue/listing/product-path";
import { availabilityOf } from "~/features/catalogue/products/product";
import { asVariant } from "~/features/catalogue/products/variant";
import { priceSteps } from "~/features/pricing/prices/price";
import { inAreas, type Area } from "~/features/sales/quotes/areas";
import { linesFrom } from "~/features/sales/quotes/catalogue-lines.server";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";
import { readTranslations, Translations } from "~/platform/translations.server";
import type { BasketLine, LineOptions } from "./basket";
import { variantText, wordingOf, type StoredLine } from "./choice.server";
import { PLAIN } from "./edits";
import {
  chosenVariant,
  hasChoices,
  readOffered,
  standingOf,
  type Offered,
  type Standing,
} from "./offered.server";
import { withBreaks } from "./product-quantities";

/** Says whether a line gets its options, given how many its product has. */
export type OptionFilter = (lineId: number, size: number) => boolean;

const OPTIONS_ON_A_PAGE = 500;

/** A hundred lines of sixty fabrics are too many to list. Later lines get theirs when they are opened. */
export function firstOptionsAnd(openId: number | null): OptionFilter {
  let room = OPTIONS_ON_A_PAGE;
  return (lineId, size) => {
    const fits = size <= room;
    if (fits) room -= size;
    return fits || lineId === openId;
  };
}

/** Stored lines as today's catalogue has them. */
export async function linesToday(
  db: Reader,
  stored: StoredLine[],
  areas: Area[],
  now: number,
  listsOptions: OptionFilter = () => false,
): Promise<BasketLine[]> {
  const { products, catalogue } = await readOffered(db, stored);
  const lineOf = linesFrom(catalogue, "buyer", now);
  const drafts = stored.map((line): { line: BasketLine; photoId: string | null } => {
    const product = products.get(line.productId);
    if (!product) return { line: bareLine(line), photoId: null };
    const standing = standingOf(product, line);
    const { variant, needsVariant, groups, finishes } = standing;
    const finishIds = finishes.map(({ id }) => id);
    const single = lineOf({ ...line, productId: product.id, variantId: variant?.id ?? null, finishIds }, 1);
    const netKurus = needsVariant ? null : (single?.unitKurus ?? null);
    const size = product.variants.length + product.finishes.length;
    return {
      photoId: single?.photoId ?? null,
      line: {
        ...bareLine(line),
        product: productOf(product, standing),
        name: product.name,
        variantId: variant?.id ?? null,
        variant: variantText(chosenVariant(product, variant) ?? line.variant),
        needsVariant,
        finishIds,
        finish: finishesLabel(finishes),
        lostFinishes: standing.lostFinishes.map((lost) => ({
          label: finishLabel(lost),
          isUnmade: variant !== undefined && product.finishes.some(({ id }) => id === lost.id),
        })),
        openGroups: groups
          .map(({ name }) => name)
          .filter((name) => !finishes.some(({ group }) => group === name)),
        options: listsOptions(line.id, size) ? optionsOf(product, standing) : null,
        minQuantity: product.minQuantity,
        steps:
          netKurus === null
            ? []
            : [{ from: 1, netKurus }, ...priceSteps(product, catalogue.market, now, variant)],
        vatPercent: single?.vatPercent ?? 0,
      },
    };
  });
  const pictures = await findPictures(
    db,
    drafts.map(({ photoId }) => photoId),
  );
  const translations = await readTranslations(db);
  const lines = drafts.map(({ line, photoId }) => ({
    ...translatedLine(line, translations),
    picture: pictures.get(photoId) ?? null,
  }));
  return withBreaks(inAreas(lines, areas));
}

function translatedLine(line: BasketLine, { name, label }: Translations): BasketLine {
  if (currentLanguage() === DEFAULT_LANGUAGE) return line;
  const labelled = <Item extends { label: string }>(items: Item[]): Item[] =>
    items.map((item) => ({ ...item, label: label(item.label) }));
  const { options } = line;
  return {
    ...line,
    variant: label(line.variant),
    finish: label(line.finish),
    lostFinishes: labelled(line.lostFinishes),
    openGroups: line.openGroups.map(name),
    options: options && {
      axes: label(options.axes),
      variants: labelled(options.variants),
      groups: options.groups.map((group) => ({ name: name(group.name), finishes: labelled(group.finishes) })),
    },
  };
}

/** Without a product: a free line, or a withdrawn one. */
function bareLine(line: StoredLine): BasketLine {
  const { id, name, quantity, note, area, unit } = line;
  return {
    id,
    name,
    quantity,
    note,
    area,
    unit,
    isFree: line.isFree === 1,
    ...wordingOf(line),
    product: null,
    picture: null,
    variantId: null,
    needsVariant: false,
    finishIds: [],
    lostFinishes: [],
    openGroups: [],
    options: null,
    minQuantity: 1,
    steps: [],
    unitKurus: null,
    multiplier: 1,
    discountSteps: [],
    vatPercent: 0,
  };
}

function productOf(product: Offered, { variant, needsVariant, finishes }: Standing): BasketLine["product"] {
  const sold = asVariant(product, variant);
  return {
    id: product.id,
    path: productPath(product.slug) + choiceQuery(variant?.code, finishes),
    code: sold.code,
    isSoldOut: !needsVariant && availabilityOf(sold) === "soldOut",
    stock: variant ? stockText(sold) : "",
    hasChoices: hasChoices(product),
  };
}

function stockText({ stock, leadTimeDays: days }: Offered): string {
  if (stock) return t("site:product.inStock", { total: formatNumber(stock) });
  if (!days) return "";
  return t(stock === 0 ? "site:product.madeToOrderIn" : "site:product.deliveredIn", { days });
}

function optionsOf({ name, axes, variants }: Offered, { needsVariant, groups }: Standing): LineOptions {
  const plain = needsVariant ? [{ value: PLAIN, label: name }] : [];
  return {
    axes: axes.join(" · "),
    variants:
      variants.length > 0
        ? variants.map(({ id, options }) => ({ value: String(id), label: options.join(" · ") }))
        : plain,
    groups: groups.map((group) => ({
      name: group.name,
      finishes: group.finishes.map((finish) => ({ value: String(finish.id), label: finish.name })),
    })),
  };
}
