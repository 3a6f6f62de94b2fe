import { createHmac, timingSafeEqual } from "node:crypto";
import type { Wording } from "~/lib/forms";
import type { App } from "~/platform/app.server";
import { textField } from "./body.server";

/** The same for every visitor, so a page that carries it can be cached. */
export function sealWording({ secret }: App, text: string): Wording {
  const signature = createHmac("sha256", secret).update(`wording:${text}`).digest("base64url");
  return { text, sealed: `${Buffer.from(text).toString("base64url")}.${signature}` };
}

/** What the submitted form showed, also if the owner has edited it since. Null unless this site wrote it. */
export function shownWording(app: App, fields: FormData): string | null {
  const sealed = textField(fields, "wording");
  const text = Buffer.from(sealed.split(".")[0] ?? "", "base64url").toString();
  const given = Buffer.from(sealed);
  const expected = Buffer.from(sealWording(app, text).sealed);
  return given.length === expected.length && timingSafeEqual(given, expected) ? text : null;
}
