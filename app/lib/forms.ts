import type { SubmissionResult } from "@conform-to/react";
import type { Picture } from "./picture";

/** A form as the browser holds it: by field name, a text, a list of texts, or rows. */
export interface FormValues {
  [name: string]: FormValue;
}
export type FormValue = string | string[] | FormValues[];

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

export function rowList(value: unknown): FormValues[] {
  return [value].flat().filter((item): item is FormValues => typeof item === "object" && item !== null);
}

/** The file input of a field. The field itself holds the ids of the files that are stored already. */
export function uploadName(field: string): string {
  return `${field}_upload`;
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
