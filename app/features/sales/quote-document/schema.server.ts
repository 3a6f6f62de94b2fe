import { z } from "zod";
import { BUYER_REASONS, type LostReason } from "~/features/sales/quotes/loss";
import { parsePicks } from "~/features/sales/quotes/options";
import { oneOf } from "~/lib/collections";
import { parseId } from "~/lib/ids";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { line, paragraphs } from "~/platform/forms/fields.server";
import type { VisitorFormDefinition } from "~/platform/forms/visitor-form.server";
import { MAX_NOTE_LENGTH, type Step } from "./offer-state";

export function answerForm(step: Step): VisitorFormDefinition<{
  revision: number | null;
  note: string;
  picks: number[];
  reason: LostReason | null;
}> {
  const note = z
    .string()
    .min(step === "change" ? 1 : 0, t("paper:answer.noteRequired"))
    .max(MAX_NOTE_LENGTH, t("paper:answer.noteTooLong", { max: formatNumber(MAX_NOTE_LENGTH) }));
  return {
    name: step,
    schema: z.object({
      revision: line().transform(parseId),
      note: paragraphs().pipe(note),
      picks: line().transform((text) => parsePicks([text])),
      reason: line().transform((text) => oneOf(BUYER_REASONS, text) ?? null),
    }),
    failure: t("paper:answer.failed"),
  };
}
