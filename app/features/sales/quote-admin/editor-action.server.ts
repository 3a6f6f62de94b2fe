import { data } from "react-router";
import { catalogueSetting } from "~/features/settings/settings.server";
import type { FormReply } from "~/lib/forms";
import { parseIds } from "~/lib/ids";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { submitFields, type Handlers } from "~/platform/forms/submit.server";
import type { Reply } from "~/platform/replies.server";
import type { Found } from "~/ui/panel/use-product-search";
import type { QuoteDraft } from "./commands.server";
import { MAX_LINES } from "./quote-rules";
import { editorForm, parseTypedLines } from "./editor-schema.server";
import {
  readFinishChoices,
  type FinishChoices,
  readPickerProducts,
  searchPickerProducts,
  type PickerProduct,
} from "./products.server";
import { freeLine, inputName, LINE_FIELDS, linesText, withLine, type TypedLine } from "./typed-lines";

export interface EditorReply extends FormReply {
  finishes?: FinishChoices;
  found?: Found<PickerProduct>;
}

export type EditorOutcome = Response | Reply<EditorReply>;

/** Without JavaScript these buttons post the form, and get it back changed but unsaved. */
const ARRANGING = ["refresh", "add", "add_free", "remove"];

export async function submitEditor(
  app: App,
  request: Request,
  handlers: Handlers<QuoteDraft & { thenSend: boolean }>,
): Promise<EditorOutcome> {
  const fields = await readFields(request);
  const posted = await arranged(app, typedLinesIn(fields), fields);
  const finishes = await readFinishChoices(app, posted);
  const lines = posted.map((line) => withPostedFinish(line, fields, finishes));
  fields.set("lines", linesText(lines));
  const pictures = await findPictures(
    app.db.read,
    lines.map(({ photoId }) => photoId),
  );
  const onlyArranged = ARRANGING.some((name) => fields.has(name));
  const outcome = await submitFields(
    fields,
    { pictures: [...pictures.values()], onlyArranged },
    editorForm(),
    {
      ...handlers,
      save: (draft, version) =>
        handlers.save({ ...draft, thenSend: textField(fields, "next") === "send" }, version),
    },
  );
  const search = textField(fields, "search").trim();
  if (outcome instanceof Response) return outcome;
  const found = onlyArranged && search !== "" ? await searchPickerProducts(app, search) : undefined;
  return data({ ...outcome.data, finishes, found }, outcome.init ?? undefined);
}

/** A line keeps its finish and photo unless another finish that the product offers was chosen. */
function withPostedFinish(line: TypedLine, fields: FormData, finishes: FinishChoices): TypedLine {
  const finish = fields.get(inputName("finish", line.key));
  if (finish === line.finish || line.productId === null) return line;
  const chosen = finishes[line.productId]?.find((choice) => choice.line.finish === finish)?.line;
  return chosen ? { ...line, finish: chosen.finish, photoId: chosen.photoId } : line;
}

function typedLinesIn(fields: FormData): TypedLine[] {
  return parseTypedLines(textField(fields, "lines")).map((line) => {
    const typed = { ...line };
    for (const field of LINE_FIELDS) {
      const value = fields.get(inputName(field, line.key));
      if (typeof value === "string") typed[field] = value;
    }
    return typed;
  });
}

async function arranged(app: App, lines: TypedLine[], fields: FormData): Promise<TypedLine[]> {
  if (fields.has("remove")) return lines.filter(({ key }) => String(key) !== textField(fields, "remove"));
  if (lines.length >= MAX_LINES) return lines;
  if (fields.has("add_free")) return withLine(lines, freeLine((await catalogueSetting.get(app)).vatPercent));
  if (!fields.has("add")) return lines;
  const value = textField(fields, "add");
  const [product] = await readPickerProducts(app, parseIds(value.split(":", 1)));
  const choice = product?.choices.find((candidate) => candidate.value === value);
  return choice ? withLine(lines, choice.line) : lines;
}
