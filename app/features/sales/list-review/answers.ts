import type { Candidate, ListItem, ListReading } from "~/features/sales/pasted-list/reading";
import { MAX_MULTIPLIER, type Area } from "~/features/sales/quotes/areas";
import { MAX_QUANTITY } from "~/features/sales/quotes/limits";
import { optionGroupsOf, type Role } from "~/features/sales/quotes/options";
import { decimalsIn } from "~/features/sales/quotes/units";
import { formatNumber, parseNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { FREE, inputName, OUT, pickedIn, pickOf, type Answer, type Answers } from "./review";

export interface ChosenLine extends Omit<ListItem, "match" | "quantity" | "quantityDoubt" | "text"> {
  quantity: number;
  /** Null for a free line. */
  product: Pick<Candidate, "productId" | "variantId" | "finishIds"> | null;
}

/** A list as it is to be added. */
export interface ChosenList {
  areas: Area[];
  lines: ChosenLine[];
}

export interface Answered {
  reading: ListReading;
  answers: Answers;
}

/** Only a sure match starts out picked. Where a list is read again, what has not changed keeps its `earlier` answer. */
export function startingAnswers({ items, areas }: ListReading, earlier: Answered | null): Answers {
  const unused = new Set(earlier?.reading.items.keys());
  return {
    items: items.map((item) => {
      const fresh = firstAnswer(item);
      const index = earlier?.reading.items.findIndex((old, at) => unused.has(at) && isSame(old, item)) ?? -1;
      unused.delete(index);
      const old = earlier?.answers.items[index];
      return old ? { ...old, pick: isOffered(item, old.pick) ? old.pick : fresh.pick } : fresh;
    }),
    multipliers: areas.map(({ name, multiplier }) => {
      const index = earlier?.reading.areas.findIndex(
        (old) => old.name === name && old.multiplier === multiplier,
      );
      return earlier?.answers.multipliers[index ?? -1] ?? formatNumber(multiplier);
    }),
  };
}

export function postedAnswers(
  { items, areas }: ListReading,
  values: Partial<Record<string, string>>,
): Answers {
  return {
    items: items.map((item, index) => {
      const fresh = firstAnswer(item);
      const pick = values[inputName("pick", index)] ?? "";
      return {
        pick: isOffered(item, pick) ? pick : fresh.pick,
        quantity: values[inputName("quantity", index)] ?? fresh.quantity,
      };
    }),
    multipliers: areas.map(
      ({ multiplier }, index) => values[inputName("multiplier", index)] ?? formatNumber(multiplier),
    ),
  };
}

/** The list is complete only if there are no errors. */
export function chosenList({ reading, answers }: Answered): {
  list: ChosenList;
  errors: Record<string, string>;
} {
  const errors: Record<string, string> = {};
  const amount = (input: string, text: string, decimals: number, max: number): number => {
    const parsed = parseNumber(text.trim(), decimals);
    if ("value" in parsed && parsed.value > 0 && parsed.value <= max) return parsed.value;
    errors[input] = t(`paste:problems.${decimals > 0 ? "decimal" : "whole"}`, { max: formatNumber(max) });
    return 0;
  };
  const roles = leadingRoles({ reading, answers });
  const lines = reading.items.flatMap((item, index): ChosenLine[] => {
    const answer = answers.items[index];
    if (!answer || answer.pick === OUT) return [];
    const { name, area, unit, dimensions, description } = item;
    const role = roles.get(index) ?? item.role;
    const product = pickedIn(item, answer.pick) ?? null;
    const decimals = decimalsIn(unit ?? "piece");
    const quantity = amount(inputName("quantity", index), answer.quantity, decimals, MAX_QUANTITY);
    return [
      { name, area, unit, dimensions, description, role, quantity, product, note: (product ?? item).note },
    ];
  });
  const areas = reading.areas.flatMap(({ name }, index) => {
    if (!lines.some(({ area }) => area === name)) return [];
    const typed = answers.multipliers[index] ?? "";
    return { name, multiplier: amount(inputName("multiplier", index), typed, 0, MAX_MULTIPLIER) };
  });
  return { list: { areas, lines }, errors };
}

/** By place. An alternative whose line is left out takes its place, rather than replace whichever line is above. */
function leadingRoles({ reading: { items }, answers }: Answered): Map<number | undefined, Role> {
  return new Map(
    optionGroupsOf(items).map((group) => [
      group.find((index) => answers.items[index]?.pick !== OUT),
      items[group[0]]?.role === "required" ? "required" : "optional",
    ]),
  );
}

function firstAnswer({ match: { kind, candidates }, quantity, quantityDoubt }: ListItem): Answer {
  return {
    pick: kind === "none" ? FREE : kind === "sure" && candidates[0] ? pickOf(candidates[0]) : "",
    quantity: quantityDoubt && quantityDoubt !== "missing" ? "" : formatNumber(quantity ?? 1),
  };
}

function isOffered(item: ListItem, pick: string): boolean {
  return pick === FREE || pick === OUT || pickedIn(item, pick) !== undefined;
}

function isSame(a: ListItem, b: ListItem): boolean {
  return a.text === b.text && a.area === b.area && a.quantity === b.quantity && a.match.kind === b.match.kind;
}
