import type { SubmissionResult } from "@conform-to/react";
import type { Picture } from "./picture";

/** A form as the browser holds it: text by field name, and a list where a name repeats. */
export type FormValues = Record<string, FormValue>;
export type FormValue = string | string[];

/** What an action answers when it did not save. `pictures` are those that the submitted values name. */
export interface FormReply {
  result: SubmissionResult;
  pictures: Picture[];
}

/** What an editor opened with. It travels in the form, so that a conflict can be merged field by field. */
export interface Baseline {
  version: number;
  values: FormValues;
}

export function valueList(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === "string" && item !== "");
}

/** Hidden from people, and named so that no browser fills it in by itself. */
export const HONEYPOT_FIELD = "note_to_self";

/** What a visitor's form gets back when it was not saved. The error named "" is about the whole form. */
export interface VisitorReply {
  form: string;
  values: Record<string, string>;
  errors: Record<string, string>;
}

/** A consent or notice. `sealed` travels in the form, so that the record keeps what was on the page. */
export interface Wording {
  text: string;
  sealed: string;
}

export function typedValues(fields: FormData): Record<string, string> {
  return Object.fromEntries(
    [...fields].flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])),
  );
}
