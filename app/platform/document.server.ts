import { scriptJson } from "~/lib/script-json";
import { allowMarkedScripts } from "./content-policy.server";
import { loadScriptsLate } from "./late-scripts.server";

const HEAD_END = "</head>";
const STREAM = "window.__reactRouterContext.streamController";

const scratch = Buffer.allocUnsafe(1024 * 1024);

interface Rendered {
  html: string;
  /** The router's stream of it, read to its end. */
  loaderData: string;
  /** The nonce that the router's scripts were rendered with. */
  mark: string;
}

/** A rendered page as it is sent, and its content security policy. The next page overwrites the body. */
export function finishDocument(
  { html, loaderData, mark }: Rendered,
  hasLateScripts: boolean,
): { body: Buffer<ArrayBuffer>; policy: string } {
  // The content, which is most of a page and holds none of the router's scripts, is neither searched nor copied.
  const contentStart = html.indexOf(HEAD_END) + HEAD_END.length;
  const contentEnd = html.lastIndexOf("<script", html.indexOf(mark, contentStart));
  const shell = html.slice(0, contentStart) + html.slice(contentEnd, html.lastIndexOf("</body>"));

  const data = `<script nonce="${mark}">${STREAM}.enqueue(${scriptJson(loaderData)});${STREAM}.close()</script>`;
  const scripted = hasLateScripts ? loadScriptsLate(shell, mark) : shell;
  const { html: ends, policy } = allowMarkedScripts(`<!DOCTYPE html>${scripted}${data}</body></html>`, mark);
  const cut = ends.indexOf(HEAD_END) + HEAD_END.length;
  return {
    body: utf8Of([ends.slice(0, cut), html.slice(contentStart, contentEnd), ends.slice(cut)]),
    policy,
  };
}

/** Room for the worst case spares a pass to measure the text. */
function utf8Of(parts: string[]): Buffer<ArrayBuffer> {
  const room = parts.reduce((sum, part) => sum + part.length * 3, 0);
  const bytes = room <= scratch.length ? scratch : Buffer.allocUnsafe(room);
  return bytes.subarray(
    0,
    parts.reduce((written, part) => written + bytes.write(part, written), 0),
  );
}
