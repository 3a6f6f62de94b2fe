import type { ReactNode } from "react";
import { documentFormatOf } from "~/lib/document";
import type { PostedFiles } from "~/lib/file-result";
import { href } from "~/lib/href";
import { IMAGE_MAX_BYTES, maxMegabytes } from "~/lib/picture";
import { t } from "~/locales/translate";
import { FileUploader, NamingHints } from "~/ui/forms/file-uploader";
import { UPLOADS_AT_ONCE } from "./photo-tray";

export function Uploader({ posted }: { posted?: PostedFiles }): ReactNode {
  return (
    <FileUploader
      kind="photos"
      formAction={href("/admin/photos")}
      target={{ url: href("/admin/photos/upload"), atOnce: UPLOADS_AT_ONCE, refusalOf }}
      hint={t("admin:photos.formats", { megabytes: maxMegabytes("photo") })}
      posted={posted}
    >
      <p className="text-caption text-muted noscript:hidden">{t("admin:photos.folderHint")}</p>
      <NamingHints
        ways={(["code", "number", "name", "finish"] as const).map((way) => [
          t(`admin:photos.naming.${way}`),
          t(`admin:photos.naming.${way}Example`),
        ])}
      />
    </FileUploader>
  );
}

function refusalOf({ name, size }: File): string | null {
  if (documentFormatOf(name)) return t("admin:photos.isDocument");
  return size > IMAGE_MAX_BYTES.photo
    ? t("admin:images.tooLarge", { megabytes: maxMegabytes("photo") })
    : null;
}
