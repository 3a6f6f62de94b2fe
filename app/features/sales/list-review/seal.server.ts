import { createHmac, timingSafeEqual } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { App } from "~/platform/app.server";

/** Packs a value for a hidden field. It comes back only unchanged and for the same purpose, so it needs no checking. */
export function seal(app: App, purpose: string, value: unknown): string {
  const packed = deflateRawSync(JSON.stringify(value)).toString("base64url");
  return `${packed}.${signatureOf(app, purpose, packed)}`;
}

/** Null unless this site sealed it. */
export function unseal(app: App, purpose: string, sealed: string): unknown {
  const [packed = "", signature = ""] = sealed.split(".");
  const given = Buffer.from(signature);
  const expected = Buffer.from(signatureOf(app, purpose, packed));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  return JSON.parse(inflateRawSync(Buffer.from(packed, "base64url")).toString());
}

function signatureOf({ secret }: App, purpose: string, packed: string): string {
  return createHmac("sha256", secret).update(`${purpose}:${packed}`).digest("base64url");
}
