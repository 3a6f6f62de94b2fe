import { documentFormatOf } from "~/lib/document";
import { t } from "~/locales/translate";

/** Why a file of this name is no document. The browser asks too, so that such a file is never sent. */
export function nameRefusal(name: string): string | null {
  if (documentFormatOf(name)) return null;
  return t(`admin:documents.refusals.${/\.(jpe?g|png|webp|gif|hei[cf])$/i.test(name) ? "photo" : "type"}`);
}
