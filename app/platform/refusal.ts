import { t } from "~/locales/translate";

/** An expected failure whose message is safe to show to the user. */
export class Refusal extends Error {
  /** The form field that the message belongs beside. */
  readonly field?: string;
  readonly title?: string;
  /** The HTTP status of the form's response. */
  readonly status: number;

  constructor(message: string, details: { field?: string; title?: string; status?: number } = {}) {
    super(message);
    this.field = details.field;
    this.title = details.title;
    this.status = details.status ?? 400;
  }
}

/** The record changed after its editor was opened. */
export class EditConflict extends Error {}

export function requireRecord<Row>(row: Row | null | undefined): Row {
  if (row === null || row === undefined) throw new Refusal(t("admin:conflict.deleted"));
  return row;
}

export function requireVersion<Row extends { version: number }>(
  version: number,
  row: Row | null | undefined,
): Row {
  const current = requireRecord(row);
  if (current.version !== version) throw new EditConflict();
  return current;
}
