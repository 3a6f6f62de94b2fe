import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";
import { formatNumber } from "~/lib/numbers";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { success, warning } from "~/platform/replies.server";
import { offerFinishes, type Offer } from "./commands.server";

const offerToAny = bulkCommand("finish-offers.offer", offerFinishes, (_db, [ids]) => ids);

/** Applies an offer to any number of products, and words the outcome. */
export async function runOffer(app: App, actor: Actor, ids: number[], offer: Offer): Promise<Toast> {
  const { changed, narrowed } = await offerToAny(app, actor, ids, offer);
  const text = t(`admin:finishes.offer.${offer.mode}.${changed > 0 ? "done" : "unchanged"}`, {
    total: formatNumber(changed),
  });
  if (narrowed === 0) return success(text);
  return warning(
    `${text} ${t("admin:finishes.offer.narrowed", { total: formatNumber(narrowed) })}`,
    t("admin:finishes.offer.narrowedTitle"),
  );
}
