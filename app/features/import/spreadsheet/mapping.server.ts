import { hash } from "node:crypto";
import { t } from "~/locales/translate";
import { isDamaged } from "./cells.server";
import { columnTitle } from "./columns";
import { translatedColumn } from "./english-names.server";
import { hasForeignUnit, hasUnknownMoney, titleKey } from "./header.server";
import { statesVat } from "./meaning/vat";
import { judgeVatColumn } from "./meaning/vat-column.server";
import { specificationIn } from "./structure/specification-proposal.server";
import {
  isPrice,
  isShapeRole,
  LEVEL_ROLES,
  namesRow,
  positionsOf,
  type Header,
  type Role,
  type Table,
} from "./table";

const COST_TITLE = /\b(alis|maliyet|cost\b|bayi|dealer)/;
/** Lists often have both Seri and Koleksiyon, which is no reason to refuse their prices. */
const TAKEN_ONCE: Role[] = ["currency", "collection", "otherCategories", ...LEVEL_ROLES];

export function isCostTitle(title: string): boolean {
  return COST_TITLE.test(titleKey(title));
}

/** A key that is equal for files with the same titles and the same hidden columns. */
export function headerKey({ titles, hidden }: Header): string {
  const keys = titles.map((title, position) => `${hidden[position] ? "-" : ""}${titleKey(title)}`);
  return hash("sha256", keys.join("|").replace(/\|+$/, ""), "base64url");
}

/** The default role of each column, from its title and cells. Hidden columns get none. */
export function recognisedRoles(table: Table): (Role | null)[] {
  const { columns, hidden } = table.header;
  return columns.map((role, position) => {
    if (hidden[position]) return null;
    if ((!role || role === "specifications") && translatedColumn(table.header, position) >= 0)
      return "translation";
    if (role && TAKEN_ONCE.includes(role) && position !== bestPosition(table.header, role)) return null;
    const mayBeFlag = role === null || role === "vatPercent";
    return mayBeFlag && judgeVatColumn(table, position) === "stated" ? "vatIncluded" : role;
  });
}

/** The column with our own title, or else the first. */
function bestPosition(header: Header, role: Role): number | undefined {
  const visible = positionsOf(header, role).filter((at) => !header.hidden[at]);
  return (
    visible.find((at) => titleKey(header.titles[at] ?? "") === titleKey(columnTitle(role))) ?? visible[0]
  );
}

export function withRoles(table: Table, roles: (Role | null)[]): Table {
  const { header } = table;
  return { ...table, header: { ...header, columns: header.titles.map((_, index) => roles[index] ?? null) } };
}

/** `18 mm` may be a value of an axis, and a value is text in any unit. */
function isInForeignUnit(role: Role, title: string): boolean {
  if (role === "variantPrice") return hasUnknownMoney(title);
  if (isPrice(role) || role === "costKurus")
    return hasUnknownMoney(title) || /\b(mm|m|metre|inc|g|gr|gram|hafta|ay)\b/.test(titleKey(title));
  return (
    role !== "axis" &&
    role !== "translation" &&
    role !== "specifications" &&
    role !== "currency" &&
    hasForeignUnit(title)
  );
}

export function mappingProblem({ index, titles, columns, hidden }: Header): string | null {
  const inHeader = (message: string): string => t("sheet:rowProblem", { row: index + 1, message });
  if (titles.some((title, position) => !columns[position] && isDamaged(title)))
    return inHeader(t("sheet:file.encoding"));
  if (!columns.some(namesRow))
    return t(hidden.includes(true) ? "sheet:file.noVisibleHeader" : "sheet:file.noHeader");

  for (const [position, role] of columns.entries()) {
    if (!role) continue;
    const title = titles[position] ?? "";
    const first = columns.indexOf(role);
    if (first < position && !isShapeRole(role) && role !== "specifications" && role !== "translation")
      return inHeader(
        t("sheet:header.twice", { first: titles[first] ?? "", second: title, column: columnTitle(role) }),
      );
    if (isInForeignUnit(role, title)) return inHeader(t("sheet:header.foreignUnit", { title }));
    if (isPrice(role) && isCostTitle(title)) return inHeader(t("sheet:header.costAsPrice", { title }));
    if (role === "specifications" && !specificationIn(title) && isCostTitle(title))
      return inHeader(t("sheet:header.costAsSpecification", { title }));
    if (role === "costKurus" && statesVat(title)) return inHeader(t("sheet:header.grossCost", { title }));
  }
  const priceTitles = titles.filter((_, position) => isPrice(columns[position]));
  const [gross, net] = [true, false].map((said) => priceTitles.find((title) => statesVat(title) === said));
  return gross && net ? inHeader(t("sheet:header.mixedVat", { gross, net })) : null;
}
