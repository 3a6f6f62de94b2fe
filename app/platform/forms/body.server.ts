import { createWriteStream } from "node:fs";
import { Readable } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { refusedRequest } from "~/lib/errors";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { discardStaged, makeStagingFolder, stagingPath } from "~/platform/files/store.server";

// Every cell of a list of rows is a field.
const MAX_FIELDS = 5000;
const MAX_SKIPPED_NAMES = 50;
const MAX_TEXT_BYTES = 1024 * 1024;
// Room for a form with several oversized photos, which is better answered with a message than cut off.
const MAX_UPLOAD_BYTES = 400 * 1024 * 1024;

/** For a form that has more text than others may. */
export interface TextLimits {
  maxFields: number;
  maxBytes: number;
}

export interface UploadLimits {
  /** In all, or by the name of each file input. */
  maxFiles: number | Map<string, number>;
  maxBytes: number;
  text?: TextLimits;
}

export interface Body {
  fields: FormData;
  /** A file over the limit is cut one byte past it, so that its size still tells. */
  files: { input: string; name: string; path: string }[];
  /** The inputs that sent more files than were kept. */
  overfull: Set<string>;
  /** The names of the first files that were not kept. */
  skipped: string[];
  /** Set when the disk refused a file; none of the files can be trusted then. */
  writeError?: unknown;
}

/** The text fields of a submitted form, within limits; `request.formData()` has none. */
export async function readFields(request: Request, text?: TextLimits): Promise<FormData> {
  return (await parseBody(request, null, emptyBody(), text)).fields;
}

/** Streams a form's files to disk, and removes them when `work` is done or the upload breaks off. */
export async function withUploads<Result>(
  app: App,
  request: Request,
  limits: UploadLimits,
  work: (body: Body) => Promise<Result>,
): Promise<Result> {
  const body = emptyBody();
  // The form is read even so, to give back what was typed.
  await makeStagingFolder(app).catch((error: unknown) => (body.writeError = error));
  const prefix = stagingPath(app);
  try {
    return await work(await parseBody(request, { ...limits, prefix }, body));
  } finally {
    await Promise.all(body.files.map((file) => discardStaged(file.path)));
  }
}

export function textField(fields: FormData, name: string): string {
  return textFields(fields, name)[0] ?? "";
}

export function textFields(fields: FormData, name: string): string[] {
  return fields.getAll(name).filter((value) => typeof value === "string");
}

function emptyBody(): Body {
  return { fields: new FormData(), files: [], overfull: new Set(), skipped: [] };
}

async function parseBody(
  request: Request,
  uploads: (UploadLimits & { prefix: string }) | null,
  body: Body,
  text: TextLimits = uploads?.text ?? { maxFields: MAX_FIELDS, maxBytes: MAX_TEXT_BYTES },
): Promise<Body> {
  const contentType = request.headers.get("Content-Type");
  if (!request.body || !contentType) return body;
  if (!/^(multipart\/form-data|application\/x-www-form-urlencoded)/i.test(contentType))
    throw refusedRequest(415, t("errors.unreadable"));

  const takesFiles = uploads !== null && /^multipart/i.test(contentType);
  const maxBytes = takesFiles ? MAX_UPLOAD_BYTES : text.maxBytes;
  if (Number(request.headers.get("Content-Length")) > maxBytes)
    throw refusedRequest(413, t("errors.tooLarge"));

  const writes: Promise<unknown>[] = [];
  const sources: Readable[] = [];
  let tooLarge = false;
  let { writeError } = body;
  let fieldCount = 0;
  const sizeRefusal = (): unknown =>
    refusedRequest(413, t(fieldCount > text.maxFields ? "errors.tooManyFields" : "errors.tooLarge"));
  try {
    const parser = new Busboy({
      headers: { "content-type": contentType },
      limits: { fieldSize: text.maxBytes + 1, fileSize: (uploads?.maxBytes ?? 0) + 1 },
    });
    let textBytes = 0;
    parser.on("field", (name, value) => {
      textBytes += Buffer.byteLength(name + value);
      tooLarge ||= ++fieldCount > text.maxFields || textBytes > text.maxBytes;
      if (!tooLarge) body.fields.append(name, value);
    });
    parser.on("file", (input, source, name) => {
      tooLarge ||= ++fieldCount > text.maxFields;
      sources.push(source.on("error", () => undefined));
      const { maxFiles = 0 } = uploads ?? {};
      const isFull =
        typeof maxFiles === "number"
          ? body.files.length >= maxFiles
          : body.files.filter((file) => file.input === input).length >= (maxFiles.get(input) ?? 0);
      if (name && isFull) body.overfull.add(input);
      if (name && isFull && body.skipped.length < MAX_SKIPPED_NAMES) body.skipped.push(name);
      // A file input that was left empty arrives as a part without a name.
      if (!uploads || !name || isFull) return void source.resume();
      const file = { input, name, path: `${uploads.prefix}-${body.files.length}` };
      body.files.push(file);
      const target = createWriteStream(file.path);
      source.on("close", () => target.end()).pipe(target);
      writes.push(
        finished(target).catch((error: unknown) => {
          // Drained, so that the fields after it arrive and what was typed can be given back.
          writeError ??= error;
          source.resume();
        }),
      );
    });

    await pipeline(async function* () {
      let received = 0;
      // Cancelling would close the connection before the refusal is sent.
      for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
        received += chunk.length;
        tooLarge ||= received > maxBytes;
        if (tooLarge) throw new RangeError("The form is too large");
        yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
      }
    }, parser);
  } catch {
    for (const source of sources) source.destroy();
    throw tooLarge ? sizeRefusal() : refusedRequest(400, t("errors.unreadable"));
  } finally {
    await Promise.all(writes);
  }
  if (tooLarge) throw sizeRefusal();
  return { ...body, writeError };
}
