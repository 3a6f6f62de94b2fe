import { createContext } from "react-router";
import type { FormReply } from "~/lib/forms";
import type { RouteArgs } from "~/platform/context.server";
import type { Reply } from "~/platform/replies.server";
import { parseBaseline } from "./conflict.server";

/**
 * What was typed into a form that this request refused. Without JavaScript the form's loader runs next, and if its
 * record has been deleted there is no form to give the text back in.
 */
export const unsavedContext = createContext("");

/** Passes an action's outcome on, and notes its text unless the form was saved. */
export function keepUnsaved<Data extends FormReply>(
  { context }: RouteArgs,
  outcome: Response | Reply<Data>,
): Response | Reply<Data> {
  if (!(outcome instanceof Response))
    context.set(unsavedContext, typedText(outcome.data.result.initialValue ?? {}));
  return outcome;
}

/** The words that differ from those the form was opened with. */
function typedText({ baseline, ...values }: Record<string, unknown>): string {
  const opened = new Set(textsIn(parseBaseline(typeof baseline === "string" ? baseline : "").values));
  return textsIn({ ...values, form_key: null })
    .filter((text) => !opened.has(text) && text !== "on" && /\p{L}/u.test(text))
    .join("\n\n");
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value.replaceAll("\r\n", "\n")];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
