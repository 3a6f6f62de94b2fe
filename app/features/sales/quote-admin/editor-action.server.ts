import { data } from "react-router";
import { rowList, valueList, type FormReply } from "~/lib/forms";
import { parseId } from "~/lib/ids";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { INTENT_FIELD } from "~/platform/forms/parse.server";
import { submitFields, type Handlers } from "~/platform/forms/submit.server";
import type { Reply } from "~/platform/replies.server";
import type { Found } from "~/ui/panel/use-product-search";
import type { QuoteDraft } from "./commands.server";
import { editorForm } from "./editor-schema.server";
import {
  readFinishChoices,
  type FinishChoices,
  searchPickerProducts,
  type PickerProduct,
} from "./products.server";
import { splitFinish } from "./typed-lines";

export interface EditorReply extends FormReply {
  finishes?: FinishChoices;
  found?: Found<PickerProduct>;
}

export type EditorOutcome = Response | Reply<EditorReply>;

export async function submitEditor(
  app: App,
  request: Request,
  handlers: Handlers<QuoteDraft & { thenSend: boolean }>,
): Promise<EditorOutcome> {
  const fields = await readFields(request);
  const thenSend = textField(fields, "next") === "send";
  const outcome = await submitFields(fields, editorForm(), {
    ...handlers,
    save: (draft, version) => handlers.save({ ...draft, thenSend }, version),
  });
  if (outcome instanceof Response) return outcome;

  const { result } = outcome.data;
  const lines = rowList(result.initialValue?.lines).map((row) => ({
    productId: parseId(valueList(row.product_id)[0]),
    ...splitFinish(valueList(row.finish)[0] ?? ""),
  }));
  const pictures = await findPictures(
    app.db.read,
    lines.map(({ photoId }) => photoId),
  );
  const finishes = await readFinishChoices(app, lines);
  const search = fields.has(INTENT_FIELD) ? textField(fields, "search").trim() : "";
  const found = search ? await searchPickerProducts(app, search) : undefined;
  return data({ result, pictures: [...pictures.values()], finishes, found }, outcome.init ?? undefined);
}
