import { parse, type Submission } from "@conform-to/react";
import { z } from "zod";
import { refusedRequest } from "~/lib/errors";
import { t } from "~/locales/translate";

export const INTENT_FIELD = "__intent__";

/** `title`, `images[0]` or `lines[0].price`. Conform builds whatever a name describes, such as a list of a billion rows. */
const FIELD_NAME = /^([a-z][a-z\d_]*)(?:\[\d{1,3}\](?:\.([a-z][a-z_]*))?)?$/;

function isFieldName(name: string): boolean {
  const parts = FIELD_NAME.exec(name)?.slice(1);
  return parts !== undefined && !parts.some((part) => part in {});
}

const index = z.int().min(0);
const name = z.string().refine((text) => isFieldName(text) && !text.includes("["));
const row = z.union([z.string(), z.record(z.string(), z.string())]);
const intents = z.union([
  z.object({ type: z.literal("validate") }),
  z.object({
    type: z.literal("insert"),
    payload: z.object({ name, index: index.optional(), defaultValue: row.optional() }),
  }),
  z.object({ type: z.literal("remove"), payload: z.object({ name, index }) }),
  z.object({ type: z.literal("reorder"), payload: z.object({ name, from: index, to: index }) }),
]);

/** The fields as nested values, after the row button that was pressed, if any. Nothing is validated yet. */
export function parseFields(fields: FormData): Submission<unknown> {
  const known = new FormData();
  for (const [field, value] of fields) if (isFieldName(field)) known.append(field, value);
  try {
    const intent = fields.get(INTENT_FIELD);
    if (typeof intent === "string") {
      intents.parse(JSON.parse(intent));
      known.set(INTENT_FIELD, intent);
    }
    return parse(known, { resolve: () => ({ error: {} }) });
  } catch {
    throw refusedRequest(400, t("errors.unreadable"));
  }
}

/** Messages by input name. */
export function errorsOf(error: z.ZodError | undefined): Record<string, string[]> {
  const errors: Record<string, string[]> = {};
  for (const { path, message } of error?.issues ?? []) (errors[z.core.toDotPath(path)] ??= []).push(message);
  return errors;
}
