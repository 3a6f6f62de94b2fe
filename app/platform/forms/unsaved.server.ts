import { parseBaseline } from "./conflict.server";
import { createContext } from "react-router";

/**
 * What was typed into a form that this request refused. Without JavaScript the form's loader runs next, and if its
 * record has been deleted there is no form to give the text back in.
 */
export const unsavedContext = createContext("");

/** The words that differ from those the form was opened with. */
export function typedText({ baseline, ...values }: Record<string, unknown>): string {
  const opened = new Set(textsIn(parseBaseline(typeof baseline === "string" ? baseline : "").values));
  return textsIn({ ...values, form_key: null })
    .filter((text) => !opened.has(text) && text !== "on" && /\p{L}/u.test(text))
    .join("\n\n");
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value.replaceAll("\r\n", "\n")];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
