/** Middleware for pages that no cache may keep and no search engine may list. */
export async function keepPrivate(_args: unknown, next: () => Promise<Response>): Promise<Response> {
  const response = await next();
  if (!response.headers.has("Cache-Control")) response.headers.set("Cache-Control", "no-store");
  response.headers.set("X-Robots-Tag", "noindex");
  return response;
}
