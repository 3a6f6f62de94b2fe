import { getMarket } from "~/features/pricing/prices/market.server";
import { onOffer } from "~/features/sales/basket/basket";
import { readContents } from "~/features/sales/basket/queries.server";
import { quoteLinesOf } from "~/features/sales/basket/request.server";
import { joined } from "~/features/sales/quote-document/document";
import { NO_DISCOUNT } from "~/features/sales/quotes/totals";
import { brandSetting } from "~/features/settings/settings.server";
import { dayOf, formatLongDate } from "~/lib/dates";
import { slugify } from "~/lib/slug";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { withPictures } from "./pictures.server";
import type { Schedule } from "./schedule";

/** The lines that a request would have now, so it has no hidden price. Null without any. */
export async function basketSchedule(app: App, token: string | null): Promise<Schedule | null> {
  const [db, now] = [app.db.read, app.now()];
  const { lines: held, areas } = await readContents(app, token);
  const market = await getMarket(app);
  const lines = await quoteLinesOf(db, onOffer(held), now, market);
  if (lines.length === 0) return null;
  const title = t("paper:schedule.title");
  return {
    fileName: `${slugify(title)}-${dayOf(now)}.xlsx`,
    title,
    subtitle: joined([(await brandSetting.read(db)).value.name, formatLongDate(now)]),
    marks: [],
    areas,
    lines: await withPictures(db, lines),
    discount: NO_DISCOUNT,
    currency: market.currency,
    pricesNote: t("paper:pricesNote"),
    notes: [t("paper:schedule.notes.basket")],
  };
}
