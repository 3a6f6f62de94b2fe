import { ECDH } from "node:crypto";
import { z } from "zod";
import { t } from "~/locales/translate";
import type { Config } from "~/platform/config.server";
import { Refusal } from "~/platform/refusal";
import { isAllowedEndpoint } from "./endpoints.server";

const subscription = z.object({
  endpoint: z.url().max(2000),
  p256dh: z.base64url().length(87).refine(isPublicKey),
  auth: z.base64url().length(22),
});

export type Subscription = z.output<typeof subscription>;

export function readSubscription(config: Config, fields: FormData): Subscription {
  const { data } = subscription.safeParse(Object.fromEntries(fields));
  if (!data) throw new Refusal(t("admin:push.invalid"));
  if (!isAllowedEndpoint(config, data.endpoint))
    throw new Refusal(t("admin:push.unknownService", { host: new URL(data.endpoint).host.slice(0, 100) }));
  return data;
}

function isPublicKey(key: string): boolean {
  try {
    ECDH.convertKey(key, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}
