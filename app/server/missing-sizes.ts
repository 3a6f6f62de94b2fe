import type { ErrorRequestHandler } from "express";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { BUSY, renditionOf } from "~/platform/files/renditions.server";

const SIZE_PATH = /^\/(\w+)\/([1-9]\d*)\.webp$/;

/** Follows the static files, so that a size which is on the disk costs no query. */
export function missingSizes(app: App): ErrorRequestHandler {
  return async (error: unknown, request, response, next) => {
    const [, id, width] = SIZE_PATH.exec(request.path) ?? [];
    const isMissing = error instanceof Error && "code" in error && error.code === "ENOENT";
    const picture = isMissing && id ? (await findPictures(app.db.read, [id])).get(id) : undefined;
    const size = picture && (await renditionOf(app, picture, Number(width)));
    if (!size) next(error);
    else if (size === "busy") response.set(BUSY.headers).sendStatus(BUSY.status);
    else response.set("Cache-Control", "public, max-age=31536000, immutable").type("webp").send(size);
  };
}
