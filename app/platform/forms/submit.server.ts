import type { SubmissionResult } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { data } from "react-router";
import type { z } from "zod";
import type { Baseline, FormReply } from "~/lib/forms";
import { IMAGE_MAX_BYTES, type ImageField, type Picture } from "~/lib/picture";
import { VIDEO_MAX_BYTES } from "~/lib/video";
import { t } from "~/locales/translate";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";
import { EditConflict } from "~/platform/refusal";
import type { Reply } from "~/platform/replies.server";
import { readFields, textField, withUploads } from "./body.server";
import { mergeEdits, parseBaseline } from "./conflict.server";
import { receiveImages, type ReceivedImages } from "./image-field.server";
import { saveOnce } from "./repeats.server";
import { receiveVideo } from "./video-field.server";

export type FileField = ImageField | { name: string; kind: "video"; max: 1 };

/** What a feature says about its form, once for creating and editing. */
export interface FormDefinition<Value> {
  schema: z.ZodType<Value>;
  files?: FileField[];
  /** Shown above the form when a required field is blank. */
  requiredMessage?: string;
  /** Fields whose values never travel back to the browser. */
  secretFields?: string[];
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

const NO_FILES: ReceivedImages = { pictures: [], errors: [], onlyArranged: false };

export type FormOutcome = Response | Reply<FormReply>;

/** Every form's action: parse, save, and on any trouble give back everything that was typed. */
export async function submitForm<Value>(
  { request, context }: RouteArgs,
  form: FormDefinition<Value>,
  handlers: Handlers<Value>,
): Promise<FormOutcome> {
  const [file] = form.files ?? [];
  const video = file?.kind === "video" && file.name;
  const images = file?.kind !== "video" && file;
  const app = context.get(appContext);
  if (video) {
    return withUploads(app, request, { maxFiles: 1, maxBytes: VIDEO_MAX_BYTES }, async (body) =>
      respond(body.fields, { ...NO_FILES, errors: await receiveVideo(app, body, video) }, form, handlers),
    );
  }
  if (!images) return respond(await readFields(request), NO_FILES, form, handlers);
  const limits = { maxFiles: images.max, maxBytes: IMAGE_MAX_BYTES[images.kind] };
  return withUploads(app, request, limits, async (body) =>
    respond(body.fields, await receiveImages(app, body, images), form, handlers),
  );
}

/** For a form whose fields were read and rearranged first. With `onlyArranged` it comes back unchecked and unsaved. */
export function submitFields<Value>(
  fields: FormData,
  arranged: Pick<ReceivedImages, "pictures" | "onlyArranged">,
  form: FormDefinition<Value>,
  handlers: Handlers<Value>,
): Promise<FormOutcome> {
  return respond(fields, { ...NO_FILES, ...arranged }, form, handlers);
}

async function respond<Value>(
  fields: FormData,
  images: ReceivedImages,
  form: FormDefinition<Value>,
  handlers: Handlers<Value>,
): Promise<FormOutcome> {
  // Our fields are flat. Conform would build nested values from other names, and throw when two collide.
  for (const name of new Set(fields.keys()))
    if (!/^[a-z][a-z_]*$/.test(name) || name in {}) fields.delete(name);

  const submission = parseWithZod(fields, { schema: form.schema, disableAutoCoercion: true });
  const typed = submission.reply({ hideFields: form.secretFields });
  const reply = (status: number, error: SubmissionResult["error"]): Reply<FormReply> =>
    data({ result: { ...typed, status: "error", error }, pictures: images.pictures }, status);
  const fileField = form.files?.[0]?.name ?? "";
  const fileErrors = images.errors.length > 0 ? { [fileField]: images.errors } : undefined;

  if (images.onlyArranged) return reply(fileErrors ? 400 : 200, fileErrors);
  if (submission.status !== "success" || fileErrors) {
    const errors = { ...typed.error, ...fileErrors };
    const hasBlank = Object.values(errors).flat().includes(t("admin:rules.required"));
    const summary = hasBlank ? (form.requiredMessage ?? t("admin:form.required")) : t("admin:form.invalid");
    return reply(400, { ...errors, "": [summary] });
  }

  const opened = parseBaseline(textField(fields, "baseline"));
  try {
    const save = (): Promise<Response> => handlers.save(submission.value, opened.version);
    const formKey = textField(fields, "form_key");
    return await (formKey ? saveOnce(JSON.stringify([formKey, submission.value]), save) : save());
  } catch (error) {
    const stored = error instanceof EditConflict && (await handlers.reload?.());
    if (stored) return data(conflictReply(opened, submission.payload, stored, images.pictures), 409);
    const { status, field = "", message } = explainFailure(error, handlers.failure);
    return reply(status, { "": [t("admin:form.invalid")], [field]: [message] });
  }
}

function conflictReply(
  opened: Baseline,
  typed: Record<string, unknown>,
  stored: StoredForm,
  pictures: Picture[],
): FormReply {
  const { values, taken, contested } = mergeEdits(opened.values, typed, stored.baseline.values);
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
