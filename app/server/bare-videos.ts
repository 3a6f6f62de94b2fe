import type { RequestHandler } from "express";
import { oneOf } from "~/lib/collections";
import { VIDEO_FORMATS } from "~/lib/video";
import type { App } from "~/platform/app.server";
import { withoutMetadata } from "~/platform/files/video/bare-copy.server";

const VIDEO_PATH = /^\/(\w+)\/video\.(\w+)$/;

/** Answers a video's address with its copy that has no metadata. The file of that name is never served. */
export function bareVideos(app: App): RequestHandler {
  return async (request, response, next) => {
    const [, id, extension = null] = VIDEO_PATH.exec(request.path) ?? [];
    const format = oneOf(VIDEO_FORMATS, extension);
    const isRead = request.method === "GET" || request.method === "HEAD";
    const copy = isRead && id && format && (await withoutMetadata(app, id, format));
    if (copy) response.sendFile(copy, { root: app.uploadsDir, immutable: true, maxAge: "1y" });
    else next();
  };
}
