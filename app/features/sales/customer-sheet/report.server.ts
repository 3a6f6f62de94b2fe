import type { CustomerDraft } from "~/features/sales/customers/customer";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { hashOf } from "~/platform/tokens.server";
import { columnTitle } from "./columns";
import type { Plan } from "./plan.server";
import type { CustomerSheet } from "./read.server";

const SHOWN = 200;
const VALUE_LENGTH = 80;

export interface SheetReport extends Omit<CustomerSheet, "rows"> {
  /** Each with its first lines. */
  lists: Record<"created" | "updated" | "skipped" | "setAside", { total: number; lines: string[] }>;
  unchanged: number;
  /** Of all that would be written, so that a confirmation is about what was shown. */
  fingerprint: string;
}

export function reportOf({ ignoredColumns, ignoredSheets }: CustomerSheet, plan: Plan): SheetReport {
  const list = <Item>(items: Item[], word: (item: Item) => string): { total: number; lines: string[] } => ({
    total: items.length,
    lines: items.slice(0, SHOWN).map(word),
  });
  const atRow = ({ row, text }: Plan["skipped"][number]): string =>
    t("sheet:rowProblem", { row, message: excerpt(text, 2 * VALUE_LENGTH) });
  return {
    ignoredColumns,
    ignoredSheets,
    unchanged: plan.unchanged,
    lists: {
      created: list(plan.created, ({ name, city, contacts }) =>
        [name, contacts[0]?.phone, city].filter(Boolean).join(" · "),
      ),
      updated: list(plan.updated, ({ before, after }) => `${before.name}: ${differences(before, after)}`),
      skipped: list(plan.skipped, atRow),
      setAside: list(plan.setAside, atRow),
    },
    fingerprint: hashOf(JSON.stringify([plan.created, plan.updated])),
  };
}

function differences(before: CustomerDraft, after: CustomerDraft): string {
  const textsOf = (draft: CustomerDraft): [string, string][] => [
    ...(["name", "city", "address", "taxOffice", "taxNumber", "notes"] as const).map(
      (column): [string, string] => [columnTitle(column), draft[column]],
    ),
    [columnTitle("kind"), t(`admin:customers.kinds.${draft.kind}`)],
    [columnTitle("discount"), formatSteps(draft.discountSteps)],
    ...draft.contacts.map((contact): [string, string] => [
      columnTitle("contactName"),
      Object.values(contact).filter(Boolean).join(", "),
    ]),
  ];
  const earlier = textsOf(before);
  return textsOf(after)
    .flatMap(([label, value], place) => {
      const was = earlier[place]?.[1] ?? "";
      return value === was
        ? []
        : `${label}: ${was && `${excerpt(was, VALUE_LENGTH)} → `}${excerpt(value, VALUE_LENGTH)}`;
    })
    .join(" · ");
}
