import { data } from "react-router";
import { rowList, type FormReply } from "~/lib/forms";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { INTENT_FIELD, parseFields } from "~/platform/forms/parse.server";
import { submitFields, type Handlers } from "~/platform/forms/submit.server";
import type { Reply } from "~/platform/replies.server";
import type { Found } from "~/ui/panel/use-product-search";
import type { QuoteDraft } from "./commands.server";
import { editorForm } from "./editor-schema.server";
import type { Listings } from "./listing";
import { readListings } from "./listings.server";
import { searchPickerProducts, type PickerProduct } from "./products.server";
import { settleLines } from "./settled-lines";
import { splitFinish, typedLineOf, type LineInputs } from "./typed-lines";

export interface EditorReply extends FormReply {
  listings?: Listings;
  found?: Found<PickerProduct>;
}

export type EditorOutcome = Response | Reply<EditorReply>;

export async function submitEditor(
  app: App,
  request: Request,
  withCosts: boolean,
  handlers: Handlers<QuoteDraft & { thenSend: boolean }>,
): Promise<EditorOutcome> {
  const listingsOf = (rows: LineInputs[]): Promise<Listings> =>
    readListings(
      app,
      rows.map((row) => parseId(typedLineOf(row).product_id)),
      withCosts,
    );
  const posted = await readFields(request);
  const thenSend = textField(posted, "next") === "send";
  const postedRows = rowList(parseFields(posted).payload.lines);
  const settled = settleLines(postedRows, await listingsOf(postedRows));
  const adjusted = settled.flatMap(({ isAdjusted }, index) => (isAdjusted ? index : []));

  const fields = new FormData();
  for (const [name, value] of posted) if (!name.startsWith("lines[")) fields.append(name, value);
  settled.forEach(({ line }, index) => {
    for (const [name, value] of Object.entries(line)) fields.append(`lines[${index}].${name}`, value);
  });
  // A row's button has had its effect. And a line that is not what was chosen must be seen before it is saved.
  if (posted.has(INTENT_FIELD) || adjusted.length > 0)
    fields.set(INTENT_FIELD, JSON.stringify({ type: "validate", payload: {} }));

  const outcome = await submitFields(fields, editorForm(), {
    ...handlers,
    save: (draft, version) => handlers.save({ ...draft, thenSend }, version),
  });
  if (outcome instanceof Response) return outcome;

  const { result } = outcome.data;
  if (adjusted.length > 0) result.error = adjustmentErrors(adjusted, !posted.has(INTENT_FIELD));
  const rows = rowList(result.initialValue?.lines);
  const pictures = await findPictures(
    app.db.read,
    rows.map((row) => splitFinish(typedLineOf(row).finish).photoId),
  );
  const search = posted.has(INTENT_FIELD) ? textField(posted, "search").trim() : "";
  const found = search ? await searchPickerProducts(app, search, withCosts) : undefined;
  const reply = { result, pictures: [...pictures.values()], listings: await listingsOf(rows), found };
  return data(reply, outcome.init ?? undefined);
}

function adjustmentErrors(indexes: number[], wasSaving: boolean): Record<string, string[]> {
  const errors = Object.fromEntries(
    indexes.map((index) => [`lines[${index}].variant`, [t("admin:quotes.line.adjusted")]]),
  );
  const rows = indexes.map((index) => index + 1).join(", ");
  return wasSaving ? { ...errors, "": [t("admin:quotes.problems.adjusted", { rows })] } : errors;
}
