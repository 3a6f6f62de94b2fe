import type { Reader } from "@database/connection";
import type { Currency } from "~/lib/currency";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { accountsOf, type Account } from "./accounts";
import { faviconPath } from "./favicon";
import { paletteOf, type Palette } from "./palette";
import {
  accountsSetting,
  appearanceSetting,
  faviconSetting,
  legalSetting,
  logoSetting,
} from "./settings.server";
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

export const getPalette = cachedUntilChange(async (app): Promise<Palette | null> => {
  const { color } = await appearanceSetting.get(app);
  return color ? paletteOf(color) : null;
});

/** The owner's icon, or else one made of the logo. */
export async function findFaviconPath(app: App): Promise<string | null> {
  const { imageId } = await faviconSetting.get(app);
  if (imageId) return faviconPath(imageId);
  const logo = await logoSetting.get(app);
  return logo.imageId && faviconPath(logo.imageId, logo.isLight ? "dark" : "full");
}
