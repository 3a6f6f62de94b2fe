import { brandSetting } from "~/features/settings/settings.server";
import { href } from "~/lib/href";
import { currentLanguage } from "~/lib/language";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { findIconSource, type IconFile } from "./icons.server";

const PAGE_COLOUR = "#faf7f2";

export async function readManifest(app: App): Promise<object> {
  const { name } = await brandSetting.get(app);
  const source = await findIconSource(app);
  // An installed app takes a new icon only when its address changes.
  const version = source ? `?v=${source.imageId}-${source.style}` : "";
  const icon = (file: IconFile, size: number, purpose: string): object => ({
    src: href("/admin/icons/:file", { file }) + version,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  const scope = href("/admin");
  return {
    id: scope,
    scope,
    start_url: href("/admin/today"),
    name: `${name} ${t("admin:title")}`,
    short_name: name,
    lang: currentLanguage(),
    display: "standalone",
    background_color: PAGE_COLOUR,
    theme_color: PAGE_COLOUR,
    icons: [icon("192.png", 192, "any"), icon("512.png", 512, "any"), icon("maskable.png", 512, "maskable")],
  };
}
