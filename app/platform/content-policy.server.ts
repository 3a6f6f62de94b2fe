import { hash } from "node:crypto";

const DIRECTIVES = [
  "default-src 'self'",
  // React writes sizes and colours as style attributes.
  "style-src 'self' 'unsafe-inline'",
  // A post's cover and the images in its text may be on any host.
  "img-src 'self' data: https: http:",
  // The map, and the hosts that it redirects to.
  "frame-src https://*.google.com",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
  // Vite reloads over a socket on another port, and watches it from a worker.
  ...(import.meta.env.DEV ? ["connect-src 'self' ws:", "worker-src blob:"] : []),
].join("; ");

const SCRIPT = /<script([^<>]*)>([^<]*(?:<(?!\/script>)[^<]*)*)<\/script>/g;

/**
 * A page's content security policy. Only scripts rendered with `mark` as their nonce are hashed, so one that
 * got in through users' text is not. The mark is removed: a page may be cached, and a cached nonce is no secret.
 */
export function allowMarkedScripts(marked: string, mark: string): { html: string; policy: string } {
  const attribute = ` nonce="${mark}"`;
  const hashes = [...marked.matchAll(SCRIPT)]
    .filter(([, attributes = ""]) => attributes.includes(attribute))
    .map(([, , code = ""]) => ` 'sha256-${hash("sha256", code, "base64")}'`);
  return {
    html: marked.replaceAll(attribute, ""),
    policy: `script-src 'self'${hashes.join("")}; ${DIRECTIVES}`,
  };
}
