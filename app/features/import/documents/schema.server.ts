import { MAX_DOCUMENT_TITLE } from "~/features/catalogue/documents/document";
import { href, type Href } from "~/lib/href";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { line, textRule } from "~/platform/forms/fields.server";
import { idParam } from "~/platform/replies.server";
import { versionOfText } from "~/platform/tokens.server";

export function titleForm(): EditForm<{ title: string }> {
  return defineForm(
    { title: line().pipe(textRule(MAX_DOCUMENT_TITLE)) },
    { label: () => t("admin:documents.titleField") },
  );
}

/** A document has no row to count versions in, so its title stands for one. */
export function titleVersion({ title }: { title: string }): number {
  return versionOfText(title);
}

/** For a dialog that opens both over a product's documents and over all of them. */
export function scopeOf({ key, id }: { key: string; id?: string }): {
  key: string;
  productId?: number;
  list: Href;
} {
  if (id === undefined) return { key, list: href("/admin/documents") };
  return { key, productId: idParam({ id }), list: href("/admin/products/:id/documents", { id }) };
}
