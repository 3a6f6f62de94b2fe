import type { Reader } from "@database/connection";
import type { Currency } from "~/lib/currency";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { accountsOf, type Account } from "./accounts";
import { accountsSetting, legalSetting, logoSetting } from "./settings.server";
import type { Logo } from "./site";

export async function findLogo(app: App): Promise<Logo | null> {
  const { imageId, isLight } = await logoSetting.get(app);
  const picture = (await findPictures(app.db.read, [imageId])).get(imageId);
  return picture ? { picture, isLight } : null;
}

/** Blank where that currency has none: euros must never be sent to the lira account. */
export async function findAccount(db: Reader, currency: Currency): Promise<Account> {
  return accountsOf((await legalSetting.read(db)).value.iban, (await accountsSetting.read(db)).value)[
    currency
  ];
}
