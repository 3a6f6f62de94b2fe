import { BLANK_SCREEN } from "~/features/sales/list-review/review";
import { seal, unseal } from "~/features/sales/list-review/seal.server";
import { screenOfText, takePasteStep } from "~/features/sales/list-review/steps.server";
import { append } from "~/features/sales/quote-admin/worksheet/area-steps";
import { readWorksheet, basisOf } from "~/features/sales/quote-admin/worksheet/worksheet";
import { refusedRequest } from "~/lib/errors";
import type { Rates } from "~/lib/exchange";
import { rowList, valueList, type Baseline } from "~/lib/forms";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { textField, type Body } from "~/platform/forms/body.server";
import { INTENT_FIELD } from "~/platform/forms/parse.server";
import { Refusal } from "~/platform/refusal";
import { additionOf, forDraft } from "./addition.server";
import type { Pasting } from "./pasting";

const PURPOSE = "quote-draft";

type Values = Record<string, unknown>;

export function startPasting(app: App, values: Values): Pasting {
  return { screen: BLANK_SCREEN, draft: seal(app, PURPOSE, values) };
}

/** A message's lines, on their way to an editor that has not been opened yet. */
export async function pastingOfText(app: App, baseline: Baseline, text: string): Promise<Pasting> {
  const values = { ...baseline.values, baseline: JSON.stringify(baseline) };
  return { ...startPasting(app, values), screen: await screenOfText(app, text), isUntouched: true };
}

/** Gives the next paste screen, or the editor's fields again, with the step that appends the list unless it was given up. */
export async function continuePasting(
  app: App,
  body: Body,
  rates: Rates,
): Promise<FormData | { pasting: Pasting; status: number }> {
  const draft = textField(body.fields, "draft");
  const values = unseal(app, PURPOSE, draft) as Values | null;
  if (!values) throw refusedRequest(400, t("errors.unreadable"));
  if (textField(body.fields, "step") === "cancel") return fieldsOf(values);

  const sheet = readWorksheet(values);
  const outcome = await takePasteStep(app, body, {
    audience: "seller",
    prepare: async (reading) => forDraft(sheet, reading),
    async add(list) {
      const addition = await additionOf(app, sheet, list, basisOf(sheet.inputs, rates));
      const grown = append(sheet, addition);
      if (grown.rows.length === sheet.rows.length) throw new Refusal(grown.notice);
      return fieldsOf({ ...values, step: JSON.stringify({ type: "append", ...addition }) });
    },
  });
  return "done" in outcome
    ? outcome.done
    : { pasting: { screen: outcome.screen, draft }, status: outcome.status };
}

/** As the editor posts them when it asks to be shown again, unsaved. */
function fieldsOf(values: Values): FormData {
  const fields = new FormData();
  const add = (name: string, value: unknown): void => {
    for (const text of valueList(value)) fields.append(name, text);
    rowList(value).forEach((row, index) => {
      for (const [field, cell] of Object.entries(row)) add(`${name}[${index}].${field}`, cell);
    });
  };
  for (const [name, value] of Object.entries(values)) add(name, value);
  fields.set(INTENT_FIELD, JSON.stringify({ type: "validate", payload: {} }));
  return fields;
}
