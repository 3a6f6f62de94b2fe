import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { logoSetting } from "./settings.server";
import type { Logo } from "./site";

export async function findLogo(app: App): Promise<Logo | null> {
  const { imageId, isLight } = await logoSetting.get(app);
  const picture = (await findPictures(app.db.read, [imageId])).get(imageId);
  return picture ? { picture, isLight } : null;
}
