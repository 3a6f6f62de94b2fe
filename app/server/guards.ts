import type { RequestHandler } from "express";

const PICTURE_PATH = /^\/\w+\/\w+\.(webp|jpg|png)$/;
const DISCARD_MS = 30_000;

/** A page's content security policy depends on its scripts, so it is set where the page is rendered. */
export const securityHeaders: RequestHandler = (_request, response, next) => {
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("X-Frame-Options", "SAMEORIGIN");
  // Buttons that work without JavaScript find their way back by the Referer.
  response.setHeader("Referrer-Policy", "strict-origin-when-cross-origin");
  response.setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
  next();
};

/** Without subdomains, which may be other people's servers, such as the owner's webmail. */
export const keepToHttps: RequestHandler = (request, response, next) => {
  if (request.protocol === "https") response.setHeader("Strict-Transport-Security", "max-age=31536000");
  next();
};

/** Whatever else gets into the uploads folder, by a restore or by hand, is not served. */
export const onlyPictures: RequestHandler = (request, response, next) => {
  if (PICTURE_PATH.test(request.path)) next();
  else response.sendStatus(404);
};

/** A browser shows a refusal only once it has sent its whole body, so the rest is thrown away, for a while. */
export const discardUnreadBody: RequestHandler = (request, response, next) => {
  if (request.method === "GET") return next();
  response.on("finish", () => {
    if (request.complete) return;
    const deadline = setTimeout(() => request.destroy(), DISCARD_MS).unref();
    request.removeAllListeners("data").on("end", () => clearTimeout(deadline));
    request.resume();
  });
  next();
};
