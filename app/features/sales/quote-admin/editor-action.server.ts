import { data } from "react-router";
import type { FoundCustomers } from "~/features/sales/customers/queries.server";
import { MAX_SHEET_BYTES } from "~/features/sales/pasted-list/limits";
import type { Basis } from "~/features/sales/quotes/export-terms";
import type { Rates } from "~/lib/exchange";
import { rowList, uploadName, type FormReply } from "~/lib/forms";
import { parseId } from "~/lib/ids";
import { IMAGE_MAX_BYTES } from "~/lib/picture";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { textField, withUploads, type Body, type UploadLimits } from "~/platform/forms/body.server";
import { storeUploads } from "~/platform/forms/file-fields.server";
import { INTENT_FIELD, parseFields } from "~/platform/forms/parse.server";
import { submitFields, type Handlers } from "~/platform/forms/submit.server";
import type { Reply } from "~/platform/replies.server";
import type { Found } from "~/ui/panel/use-product-search";
import type { QuoteDraft } from "./commands.server";
import { editorForm } from "./editor-schema.server";
import type { Listings } from "./listing";
import { readListings } from "./listings.server";
import type { Pasting } from "./pasting/pasting";
import { continuePasting, startPasting } from "./pasting/steps.server";
import { searchPickerProducts, type PickerProduct } from "./products.server";
import { rebased } from "./rebase.server";
import { settle } from "./settled-lines";
import { isCustomerStep, takeCustomerStep } from "./starting/customer-choice.server";
import { LINE_PHOTO, splitFinish, typedLineOf, type TypedLine } from "./typed-lines";
import { setPhoto } from "./worksheet/line-steps";
import { parseStep } from "./worksheet/step-schema.server";
import { moveOpenLine, takeStep } from "./worksheet/steps";
import { basisOf, readWorksheet, withWorksheet, type Row, type Worksheet } from "./worksheet/worksheet";

export interface EditorReply extends FormReply {
  listings?: Listings;
  found?: Found<PickerProduct>;
  customers?: FoundCustomers;
  pasting?: Pasting;
}

export type EditorOutcome = Response | Reply<EditorReply>;

type EditorHandlers = Handlers<QuoteDraft & { thenSend: boolean; customerId: number | null }>;

interface EditorSetting {
  withCosts: boolean;
  rates: Rates;
}

/** Room for the most lines with every text at its longest, as they are typed and again in the baseline. */
const LIMITS: UploadLimits = {
  maxFiles: new Map([
    [uploadName(LINE_PHOTO.name), LINE_PHOTO.max],
    ["sheet", 1],
  ]),
  maxBytes: Math.max(IMAGE_MAX_BYTES[LINE_PHOTO.kind], MAX_SHEET_BYTES),
  text: { maxFields: 20_000, maxBytes: 12 * 1024 * 1024 },
};

export function submitEditor(
  app: App,
  request: Request,
  setting: EditorSetting,
  handlers: EditorHandlers,
): Promise<EditorOutcome> {
  return withUploads(app, request, LIMITS, async (body) => {
    if (!body.fields.has("draft")) return submitBody(app, body, setting, handlers);
    const next = await continuePasting(app, body, setting.rates);
    if (!(next instanceof FormData)) return pastingReply(next.pasting, next.status);
    return submitBody(app, { ...body, fields: next }, setting, handlers);
  });
}

function pastingReply(pasting: Pasting, status = 200): Reply<EditorReply> {
  return data({ result: {}, pictures: [], pasting }, status);
}

async function submitBody(
  app: App,
  body: Body,
  { withCosts, rates }: EditorSetting,
  handlers: EditorHandlers,
): Promise<EditorOutcome> {
  const listingsOf = (lines: TypedLine[], basis: Basis): Promise<Listings> =>
    readListings(
      app,
      lines.map((line) => parseId(line.product_id)),
      withCosts,
      basis,
    );
  const settled = async (typed: Worksheet): Promise<Worksheet> =>
    settle(
      typed,
      await listingsOf(
        typed.rows.map(({ line }) => line),
        basisOf(typed.inputs, rates),
      ),
      rates,
    ).sheet;
  const posted = body.fields;
  const wantsPaste = posted.has("paste");
  posted.delete("paste");
  const wantsSaving =
    !posted.has(INTENT_FIELD) && !posted.has("step") && !wantsPaste && !isCustomerStep(posted);
  const customers = wantsSaving ? undefined : await takeCustomerStep(app.db.read, posted);
  const typed = await settled(await postedWorksheet(app, body));
  // Converted prices must be seen before they are saved.
  const moved = await rebased(app, typed, posted, rates);
  const isSaving = wantsSaving && !moved;
  const sheet = moved ? await settled(moved) : typed;
  const errors = rowErrors(sheet.rows, isSaving);

  const fields = withWorksheet(posted, sheet);
  // A line that is not what was chosen, or lacks its photo, must be seen before it is saved.
  if (!isSaving || errors) fields.set(INTENT_FIELD, JSON.stringify({ type: "validate", payload: {} }));
  const thenSend = textField(posted, "next") === "send";
  const customerId = parseId(textField(posted, "customer_id"));
  const outcome = await submitFields(fields, editorForm(rates), {
    ...handlers,
    save: (draft, version) => handlers.save({ ...draft, thenSend, customerId }, version),
  });
  if (outcome instanceof Response) return outcome;

  const { fields: _names, ...result } = outcome.data.result;
  if (errors) result.error = errors;
  else if (wantsPaste) return pastingReply(startPasting(app, result.initialValue ?? {}));
  const lines = rowList(result.initialValue?.lines).map(typedLineOf);
  const pictures = await findPictures(
    app.db.read,
    lines.map((line) => splitFinish(line.finish).photoId),
  );
  const basis = basisOf(result.initialValue ?? {}, rates);
  const search = isSaving ? "" : textField(posted, "search").trim();
  const found = search ? await searchPickerProducts(app, search, withCosts, basis) : undefined;
  const reply = {
    result,
    pictures: [...pictures.values()],
    listings: await listingsOf(lines, basis),
    found,
    customers,
  };
  return data(reply, outcome.init ?? undefined);
}

/** After what a browser without JavaScript leaves to the server: the open line's photo and area, and a button's step. */
async function postedWorksheet(app: App, body: Body): Promise<Worksheet> {
  const { fields } = body;
  let sheet = { ...readWorksheet(parseFields(fields).payload), notice: "" };
  const { open } = sheet;
  if (open !== null) {
    const {
      pictures: [picture],
      errors,
    } = await storeUploads(app, body, LINE_PHOTO.kind);
    if (picture) sheet = setPhoto(sheet, open, picture.id);
    if (errors.length > 0)
      sheet.rows = sheet.rows.map((row) => (row.key === open ? { ...row, errors: { photo: errors } } : row));
  }
  const step = parseStep(textField(fields, "step"));
  const stepped = step ? takeStep(sheet, step) : sheet;
  const area = textField(fields, "move_to");
  if (!fields.has("move_to") || area === sheet.rows[open ?? -1]?.line.area) return stepped;
  // The step may have opened another line.
  return { ...moveOpenLine({ ...stepped, open }, area), open: stepped.open };
}

function rowErrors(rows: Row[], wasSaving: boolean): Record<string, string[] | null> | null {
  const errors = rows.flatMap((row, index) =>
    Object.entries(row.errors).flatMap(([field, messages]) => (messages ? { index, field, messages } : [])),
  );
  if (errors.length === 0) return null;
  const named = Object.fromEntries(
    errors.map(({ index, field, messages }) => [`lines[${index}].${field}`, messages]),
  );
  const positions = [...new Set(errors.map(({ index }) => index + 1))].join(", ");
  return wasSaving ? { ...named, "": [t("admin:quotes.problems.adjusted", { rows: positions })] } : named;
}
