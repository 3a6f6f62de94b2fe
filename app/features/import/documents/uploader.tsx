import type { ComponentProps, ReactNode } from "react";
import { DOCUMENT_MAX_BYTES, DOCUMENT_MAX_MEGABYTES, documentName } from "~/lib/document";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { FileUploader } from "~/ui/forms/file-uploader";
import { nameRefusal } from "./refusals";

interface Props extends Omit<ComponentProps<typeof FileUploader>, "kind" | "target" | "hint"> {
  /** Without it, each file goes where its name says. */
  destination?: { product: string } | { replaces: string };
}

export function DocumentUploader({ destination, ...uploader }: Props): ReactNode {
  const url = `${href("/admin/documents/upload")}?${new URLSearchParams(destination)}`;
  return (
    <FileUploader
      kind="documents"
      // One at a time, so that a product's documents are in the order of their names.
      target={{ url, atOnce: 1, refusalOf }}
      hint={t("admin:documents.formats", { megabytes: DOCUMENT_MAX_MEGABYTES })}
      {...uploader}
    />
  );
}

function refusalOf({ name, size }: File): string | null {
  const tooLarge = t("admin:documents.refusals.tooLarge", { megabytes: DOCUMENT_MAX_MEGABYTES });
  return nameRefusal(documentName(name)) ?? (size > DOCUMENT_MAX_BYTES ? tooLarge : null);
}
