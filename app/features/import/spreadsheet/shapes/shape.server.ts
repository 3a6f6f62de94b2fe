import { optionKey } from "~/features/catalogue/products/variant";
import { axesProblem } from "~/features/catalogue/products/variant-rules.server";
import { columnTitle } from "~/features/import/spreadsheet/columns";
import type { Known } from "~/features/import/spreadsheet/lone-rows.server";
import { withRoles } from "~/features/import/spreadsheet/mapping.server";
import {
  isShapeRole,
  positionsOf,
  type Header,
  type Role,
  type Table,
} from "~/features/import/spreadsheet/table";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { axisName, axisOfPrices } from "./price-titles.server";
import { ONE_PER_VARIANT, proposedRoles } from "./proposal.server";
import type { ListShape, ShapeChoices } from "./shape";

/** Without an answer, a list that seems to hold variants is read as one. `plain` are the roles of its titles. */
export function withShape(
  table: Table,
  plain: (Role | null)[],
  known: Known,
  { variants = "yes", priceAxis }: ShapeChoices,
): { table: Table; shape: ListShape | null } {
  const { columns, titles } = table.header;
  const roles = columns.some(isShapeRole) ? columns : proposedRoles(table, known);
  if (!roles) return { table, shape: null };

  const shaped = withRoles(table, roles);
  const titlesOf = (role: Role): string[] => positionsOf(shaped.header, role).map((at) => titles[at] ?? "");
  const axes = titlesOf("axis").map((title) => axisName(title) || t("sheet:variants.anyAxis"));
  const { axis, values: prices } = axisOfPrices(titlesOf("variantPrice"));
  const guess = axes.map(foldText).includes(foldText(axis)) ? t("sheet:variants.anyAxis") : axis;
  const unshaped = columns.map((role, at) => (isShapeRole(role) ? (plain[at] ?? null) : role));
  return {
    table: variants === "yes" ? shaped : withRoles(table, unshaped),
    shape: { variants, axes, prices, priceAxis: priceAxis || guess },
  };
}

export function shapeProblem(
  { titles, columns }: Header,
  { axes, prices, priceAxis }: ListShape,
): string | null {
  const clashing: Role[] = ["parentCode", "options", ...(prices.length > 0 ? ONE_PER_VARIANT : [])];
  const at = columns.findIndex((role) => role && clashing.includes(role));
  const role = columns[at];
  if (role) return t("sheet:shapes.clash", { title: titles[at] ?? "", column: columnTitle(role) });
  const keys = prices.map(optionKey);
  const value = prices.find((each, index) => keys.indexOf(optionKey(each)) < index);
  if (value) return t("sheet:shapes.sameValue", { value });
  return axesProblem(prices.length > 0 ? [...axes, priceAxis] : axes);
}

export function describeShape({ axes, prices }: ListShape): string {
  const quoted = (names: string[]): string => names.map((name) => `“${name}”`).join(", ");
  return [
    axes.length > 0 && t("sheet:shapes.rows", { titles: quoted(axes) }),
    prices.length > 0 && t("sheet:shapes.matrix", { titles: quoted(prices) }),
  ]
    .filter(Boolean)
    .join(" ");
}
