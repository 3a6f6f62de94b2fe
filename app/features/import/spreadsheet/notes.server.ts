import type { sheet } from "~/locales/tr/sheet";
import { t } from "~/locales/translate";

const ROWS_NAMED = 10;

export type NoteKind = keyof typeof sheet.rowNotes;

/** Gathers what could not be carried over, as one sentence for each kind with its rows. */
export class RowNotes {
  private readonly rows = new Map<NoteKind, Set<number>>();

  add(kind: NoteKind, row: number): void {
    this.rows.set(kind, (this.rows.get(kind) ?? new Set<number>()).add(row));
  }

  sentences(): string[] {
    return [...this.rows].map(([kind, rows]) =>
      t(rows.size > ROWS_NAMED ? "sheet:notes.manyRows" : "sheet:notes.rows", {
        note: t(`sheet:rowNotes.${kind}`),
        rows: [...rows].slice(0, ROWS_NAMED).join(", "),
        others: rows.size - ROWS_NAMED,
      }),
    );
  }
}
