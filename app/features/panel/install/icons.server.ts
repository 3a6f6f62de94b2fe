import { faviconSetting, logoSetting } from "~/features/settings/settings.server";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { renditionOf, type IconStyle } from "~/platform/files/renditions.server";
import emblem180 from "./emblem-180.png?inline";
import emblem192 from "./emblem-192.png?inline";
import emblem512 from "./emblem-512.png?inline";

export const ICON_FILES = ["180.png", "192.png", "512.png", "maskable.png"] as const;
export type IconFile = (typeof ICON_FILES)[number];

const SIZES = { "180.png": 180, "192.png": 192, "512.png": 512, "maskable.png": 512 } as const;
// Drawn beforehand, so that opening the panel does not load the image library.
const EMBLEMS = { 180: emblem180, 192: emblem192, 512: emblem512 };

/** The favicon, or else the logo. */
export async function findIconSource(app: App): Promise<{ imageId: string; style: IconStyle } | null> {
  const favicon = await faviconSetting.get(app);
  if (favicon.imageId) return { imageId: favicon.imageId, style: "full" };
  const { imageId, isLight } = await logoSetting.get(app);
  return imageId ? { imageId, style: isLight ? "dark" : "inset" } : null;
}

export async function readIcon(app: App, file: IconFile): Promise<Buffer | "busy"> {
  const size = SIZES[file];
  const source = await findIconSource(app);
  const picture = source && (await findPictures(app.db.read, [source.imageId])).get(source.imageId);
  // Android cuts a maskable icon to a shape of its own, so that one always needs a margin.
  const style = file === "maskable.png" && source?.style === "full" ? "inset" : source?.style;
  const own = picture && style && (await renditionOf(app, picture, { style, size }));
  return own ?? Buffer.from(EMBLEMS[size].slice(EMBLEMS[size].indexOf(",") + 1), "base64");
}
