import { z } from "zod";
import { typedLineOf } from "~/features/sales/quote-admin/typed-lines";
import { MAX_LINES } from "~/features/sales/quotes/quote";
import { refusedRequest } from "~/lib/errors";
import { t } from "~/locales/translate";
import { VERBS, type Step } from "./steps";

function verbOf<Verb extends string>(steps: Record<Verb, unknown>): z.ZodType<Verb> {
  return z.enum(Object.keys(steps) as Verb[]);
}

const index = z.int().min(0);
const line = z.record(z.string(), z.string()).transform((typed) => typedLineOf(typed));
const step: z.ZodType<Step> = z.union([
  z.object({ type: z.literal("line"), verb: verbOf(VERBS.line), index }),
  z.object({ type: z.literal("area"), verb: verbOf(VERBS.area), index }),
  z.object({ type: z.literal("sheet"), verb: verbOf(VERBS.sheet) }),
  z.object({ type: z.literal("bulk"), verb: verbOf(VERBS.bulk) }),
  z.object({ type: z.literal("add"), line }),
  z.object({
    type: z.literal("append"),
    areas: z.array(z.object({ name: z.string(), multiplier: z.number() })).max(MAX_LINES),
    lines: z.array(line),
  }),
]);

/** Null when no step's button was pressed. */
export function parseStep(text: string): Step | null {
  try {
    return text === "" ? null : step.parse(JSON.parse(text));
  } catch {
    throw refusedRequest(400, t("errors.unreadable"));
  }
}
