import { createECDH, createHmac } from "node:crypto";
import type { App } from "~/platform/app.server";

/** Derived from the site's secret, so a backup holds them and a copy of the database alone does not. */
export function vapidKeys({ secret }: App): { publicKey: string; privateKey: string } {
  const privateKey = createHmac("sha256", secret).update("vapid").digest();
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey("base64url"), privateKey: privateKey.toString("base64url") };
}
