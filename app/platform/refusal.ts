import { t } from "~/locales/translate";

/** A request that is understood and declined. Its message is for the person who asked, unlike an Error's. */
export class Refusal extends Error {
  /** The form field that the message belongs beside. */
  readonly field?: string;
  readonly title?: string;

  constructor(message: string, details: { field?: string; title?: string } = {}) {
    super(message);
    this.field = details.field;
    this.title = details.title;
  }
}

/** The record changed after its editor was opened. */
export class EditConflict extends Error {}

export function stillThere<Row>(row: Row | null | undefined): Row {
  if (row === null || row === undefined) throw new Refusal(t("admin:conflict.deleted"));
  return row;
}

export function unchangedSince<Row extends { version: number }>(
  version: number,
  row: Row | null | undefined,
): Row {
  const current = stillThere(row);
  if (current.version !== version) throw new EditConflict();
  return current;
}
