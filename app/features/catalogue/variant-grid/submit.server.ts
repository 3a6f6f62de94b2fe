import { data } from "react-router";
import { updateProduct } from "~/features/catalogue/product-admin/commands.server";
import { CONFIRMATION_FIELD } from "~/features/catalogue/product-admin/price-question";
import type { StoredProduct } from "~/features/catalogue/products/product";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import type { Panel } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { oneOf } from "~/lib/collections";
import { CURRENCIES, SIGNS } from "~/lib/currency";
import type { Baseline, FormReply } from "~/lib/forms";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { textField } from "~/platform/forms/body.server";
import { parseBaseline } from "~/platform/forms/conflict.server";
import { parseFields } from "~/platform/forms/parse.server";
import { saveOnce } from "~/platform/forms/repeats.server";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { requireRecord, requireVersion, EditConflict } from "~/platform/refusal";
import type { Reply } from "~/platform/replies.server";
import { COLUMNS, inputName } from "./columns";
import { editsOf } from "./edits.server";
import { gridValues, readGrid } from "./form-values";
import type { Choices, Grid } from "./grid";
import { mergeGrids, withoutTypedAmounts } from "./merge";
import { choicesOf, storedGrid } from "./queries.server";
import { hasPending, takeStep } from "./steps";

class InvalidGrid extends Error {
  readonly errors: Record<string, string[]>;

  constructor(errors: Record<string, string[]>) {
    super();
    this.errors = errors;
  }
}

export function gridBaseline({ version, draft }: StoredProduct, withCost: boolean): Baseline {
  return { version, values: { ...gridValues(storedGrid(draft, withCost)), currency: draft.currency } };
}

/** The grid's action. It answers as `submitForm` does, but takes its own steps and merges a conflict by cell. */
export async function submitGrid(
  { app, actor, session }: Panel,
  id: number,
  fields: FormData,
  saved: () => Promise<Response>,
): Promise<FormOutcome> {
  const db = app.db.read;
  const form = parseFields(fields).payload;
  const baseline = textField(fields, "baseline");
  const opened = parseBaseline(baseline);
  const withCost = seesCost(session.user);
  let grid = readGrid(form);

  const save = async (product: StoredProduct, choices: Choices): Promise<Response> => {
    const { edits, errors } = await editsOf(db, grid, requireVersion(opened.version, product), choices);
    if (Object.keys(errors).length > 0) throw new InvalidGrid(errors);
    await updateProduct(app, actor, id, opened.version, edits, textField(fields, CONFIRMATION_FIELD));
    return saved();
  };

  try {
    const product = requireRecord(await findStoredProduct(db, id));
    const choices = await choicesOf(db, product.draft);
    const step = textField(fields, "step");
    const waits = hasPending(grid);
    grid = { ...takeStep(form, step, choices), withCost: withCost && grid.withCost };
    if (step) return reply(200, grid, baseline, {});
    if (waits) return reply(400, grid, baseline, { "": [t("admin:variants.pending")] });
    const formKey = textField(fields, "form_key");
    const once = (): Promise<Response> => save(product, choices);
    return await (formKey ? saveOnce(JSON.stringify([formKey, grid]), once) : once());
  } catch (error) {
    if (error instanceof InvalidGrid) return invalidReply(grid, baseline, error.errors);
    const current = error instanceof EditConflict && (await findStoredProduct(db, id));
    if (current) return conflictReply(opened, grid, gridBaseline(current, withCost));
    const { status, field = "", message } = explainFailure(error, t("admin:products.updateFailed"));
    const isShown = field === CONFIRMATION_FIELD || field === inputName("quantityBreaks");
    return reply(status, grid, baseline, {
      "": [t("admin:form.invalid")],
      [isShown ? field : ""]: [message],
    });
  }
}

/** Shows the columns that have errors. */
function invalidReply(grid: Grid, baseline: string, errors: Record<string, string[]>): Reply<FormReply> {
  const names = Object.keys(errors);
  const faulty = COLUMNS.filter((column) => names.some((name) => name.endsWith(`.${inputName(column)}`)));
  const shown = { ...grid, columns: [...grid.columns, ...faulty] };
  return reply(400, shown, baseline, { "": [t("admin:form.invalid")], ...errors });
}

function conflictReply(opened: Baseline, typed: Grid, stored: Baseline): Reply<FormReply> {
  const was = readGrid(opened.values);
  const currency = oneOf(CURRENCIES, stored.values.currency) ?? "TRY";
  const isRecurrencied = opened.values.currency !== currency;
  const kept = isRecurrencied ? withoutTypedAmounts(was, typed) : typed;
  const { grid, contested, gone } = mergeGrids(was, kept, readGrid(stored.values));
  const listOf = (labels: string[]): string => excerpt(labels.join(", "), 300);
  const messages = [t("admin:conflict.summary"), t("admin:variants.conflict.taken")];
  if (isRecurrencied) messages.push(t("admin:variants.conflict.currency", { sign: SIGNS[currency] }));
  if (contested.length > 0)
    messages.push(t("admin:variants.conflict.contested", { variants: listOf(contested) }));
  if (gone.length > 0) messages.push(t("admin:variants.conflict.gone", { variants: listOf(gone) }));
  return reply(409, grid, JSON.stringify(stored), { "": messages });
}

function reply(
  status: number,
  grid: Grid,
  baseline: string,
  error: Record<string, string[]>,
): Reply<FormReply> {
  const initialValue = { ...gridValues(grid), baseline };
  return data({ result: { status: "error", initialValue, error }, pictures: [] }, status);
}
