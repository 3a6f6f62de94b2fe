import { foldedWords } from "~/lib/turkish-text";
import { t } from "~/locales/translate";

/** In the order of an export. The last four are a contact's, and a customer has a row for each. */
export const COLUMNS = [
  "id",
  "name",
  "kind",
  "city",
  "address",
  "taxOffice",
  "taxNumber",
  "discount",
  "notes",
  "contactName",
  "title",
  "phone",
  "email",
] as const;
export type Column = (typeof COLUMNS)[number];

export const MAX_SHEET_MEGABYTES = 20;

export function columnTitle(column: Column): string {
  return t(`sheet:customers.columns.${column}`);
}

/** Gives the column of a title. A number after it is ignored, as in "Telefon 2". */
export function columnFinder(): (title: string) => Column | null {
  const keyOf = (title: string): string => foldedWords(title).join("").replace(/\d$/, "");
  const known = new Map(
    COLUMNS.flatMap((column) =>
      [columnTitle(column), ...t(`sheet:customers.otherTitles.${column}`).split(",")].map(
        (title) => [keyOf(title), column] as const,
      ),
    ),
  );
  return (title) => (keyOf(title) ? (known.get(keyOf(title)) ?? null) : null);
}
