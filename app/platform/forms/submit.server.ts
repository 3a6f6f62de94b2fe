import type { SubmissionResult } from "@conform-to/react";
import { data } from "react-router";
import type { z } from "zod";
import type { Baseline, FormReply, FormValues } from "~/lib/forms";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";
import { EditConflict } from "~/platform/refusal";
import type { Reply } from "~/platform/replies.server";
import { readFields, textField, withUploads } from "./body.server";
import { mergeEdits, parseBaseline } from "./conflict.server";
import { receiveFiles, uploadLimits, type FileField, type ReceivedFiles } from "./file-fields.server";
import { errorsOf, INTENT_FIELD, parseFields } from "./parse.server";
import { saveOnce } from "./repeats.server";
import { keepUnsaved } from "./unsaved.server";

/** What a feature says about its form, once for creating and editing. */
export interface FormDefinition<Value> {
  schema: z.ZodType<Value>;
  files?: FileField[];
  /** Shown above the form when a required field is blank. */
  requiredMessage?: string;
  /** Fields whose values never travel back to the browser. */
  secretFields?: string[];
  /** Fields that refer to each other, so that an edit conflict keeps all of them or takes all of them. */
  linkedFields?: (typed: Record<string, unknown>, stored: FormValues) => string[];
}

export interface StoredForm {
  baseline: Baseline;
  pictures: Picture[];
  labels: Record<string, string>;
}

export interface Handlers<Value> {
  /** Calls one command and redirects. `version` is the one that the editor was opened with. */
  save: (value: Value, version: number) => Promise<Response>;
  /** Shown when saving fails for a reason that is not the user's. */
  failure: string;
  /** The record as it is now, for editors. */
  reload?: () => Promise<StoredForm | null>;
}

export type FormOutcome = Response | Reply<FormReply>;

/** Every form's action: parse, save, and on any trouble give back everything that was typed. */
export async function submitForm<Value>(
  args: RouteArgs,
  form: FormDefinition<Value>,
  handlers: Handlers<Value>,
): Promise<FormOutcome> {
  const { request, context } = args;
  const { files = [] } = form;
  const app = context.get(appContext);
  const outcome = await (files.length === 0
    ? submitFields(await readFields(request), form, handlers)
    : withUploads(app, request, uploadLimits(files), (body) =>
        submitFields(body.fields, form, handlers, (values) => receiveFiles(app, body, files, values)),
      ));
  return keepUnsaved(args, outcome);
}

/** As `submitForm`, for an action that has read the fields itself. */
export async function submitFields<Value>(
  fields: FormData,
  form: FormDefinition<Value>,
  handlers: Handlers<Value>,
  receive?: (values: Record<string, unknown>) => Promise<ReceivedFiles>,
): Promise<FormOutcome> {
  const submission = parseFields(fields);
  const { pictures = [], errors: fileErrors = {} } = (await receive?.(submission.payload)) ?? {};
  const hasFileErrors = Object.keys(fileErrors).length > 0;
  const reply = (status: number, error: SubmissionResult["error"]): Reply<FormReply> => {
    const { initialValue, fields: names } = submission.reply({ hideFields: form.secretFields });
    return data({ result: { status: "error", initialValue, fields: names, error }, pictures }, status);
  };
  // An `IntentButton` was pressed without JavaScript.
  if (fields.has(INTENT_FIELD)) return reply(hasFileErrors ? 400 : 200, fileErrors);

  const parsed = form.schema.safeParse(submission.payload);
  if (!parsed.success || hasFileErrors) {
    const errors = { ...errorsOf(parsed.error), ...fileErrors };
    const hasBlank = Object.values(errors).flat().includes(t("admin:rules.required"));
    const summary = hasBlank ? (form.requiredMessage ?? t("admin:form.required")) : t("admin:form.invalid");
    return reply(400, { ...errors, "": [summary] });
  }

  const opened = parseBaseline(textField(fields, "baseline"));
  try {
    const save = (): Promise<Response> => handlers.save(parsed.data, opened.version);
    const formKey = textField(fields, "form_key");
    return await (formKey ? saveOnce(JSON.stringify([formKey, parsed.data]), save) : save());
  } catch (error) {
    const stored = error instanceof EditConflict && (await handlers.reload?.());
    if (stored)
      return data(conflictReply(opened, submission.payload, stored, pictures, form.linkedFields), 409);
    const { status, field = "", message } = explainFailure(error, handlers.failure);
    return reply(status, { "": [t("admin:form.invalid")], [field]: [message] });
  }
}

function conflictReply(
  opened: Baseline,
  typed: Record<string, unknown>,
  stored: StoredForm,
  pictures: Picture[],
  linkedFields: FormDefinition<unknown>["linkedFields"],
): FormReply {
  const linked = linkedFields?.(typed, stored.baseline.values);
  const { values, taken, contested } = mergeEdits(opened.values, typed, stored.baseline.values, linked);
  const labelsOf = (names: string[]): string => names.map((name) => stored.labels[name] ?? name).join(", ");
  const messages = [t("admin:conflict.summary")];
  if (taken.length > 0) messages.push(t("admin:conflict.taken", { fields: labelsOf(taken) }));
  if (contested.length > 0) messages.push(t("admin:conflict.contested", { fields: labelsOf(contested) }));
  return {
    result: {
      status: "error",
      initialValue: { ...values, baseline: JSON.stringify(stored.baseline) },
      error: { "": messages },
    },
    pictures: [...pictures, ...stored.pictures],
  };
}
