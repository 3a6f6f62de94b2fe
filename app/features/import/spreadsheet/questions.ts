/** A row with a known name, and an unknown code or another category, is that product or another one. */
export const NEW_CODE_ANSWERS = ["rename", "add"] as const;
export type NewCodeAnswer = (typeof NEW_CODE_ANSWERS)[number];

export interface NewCodeAnswers {
  all?: NewCodeAnswer;
  /** By row number. */
  rows?: Record<number, NewCodeAnswer>;
}

/** What becomes of a value that was edited in the panel after the sheet was made. */
export const LATER_EDIT_ANSWERS = ["keep", "overwrite"] as const;
export type LaterEditAnswer = (typeof LATER_EDIT_ANSWERS)[number];
