import type { SubmissionResult } from "@conform-to/react";
import type { Picture } from "./picture";

/** A form as the browser holds it: by field name, a text, a list of texts, or rows. */
export interface FormValues {
  [name: string]: FormValue;
}
export type FormValue = string | string[] | FormValues[];

/** Action data for a form that was not saved. `pictures` are the images that the submitted values refer to. */
export interface FormReply {
  result: SubmissionResult;
  pictures: Picture[];
}

/** The version and values that an edit form was opened with. Posted back, so that a conflict can be merged by field. */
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

/** Action data for a public form that was not saved. The error under "" is about the whole form. */
export interface VisitorReply {
  form: string;
  values: Record<string, string>;
  errors: Record<string, string>;
}

/**
 * A consent text or privacy notice. `sealed` is a signed copy that the form posts back, so the record stores what was
 * shown.
 */
export interface Wording {
  text: string;
  sealed: string;
}

export function typedValues(fields: FormData): Record<string, string> {
  return Object.fromEntries(
    [...fields].flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])),
  );
}
