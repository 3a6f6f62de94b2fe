import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import { FIELD_LIST } from "~/features/catalogue/products/fields";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import type { BatchItem, Field, Leftover, ListedItem } from "./batch";
import type { PreviousProduct } from "./contents.server";

export function fieldLabels(): Record<Field, string> {
  const labels = FIELD_LIST.map(([key, { input }]) => [key, t(`admin:products.fields.${input}`)]);
  return {
    ...(Object.fromEntries(labels) as Record<Field, string>),
    // The form's own labels end in a lira sign.
    priceKurus: t("admin:products.columns.price"),
    discountPriceKurus: t("admin:products.discountPrice"),
  };
}

export function listItems(
  db: Reader,
  entries: { item: BatchItem; left: Leftover[] }[],
): Promise<ListedItem[]> {
  const labels = fieldLabels();
  return Promise.all(
    entries.map(async ({ item: { batchId, subject, subjectId, name, previous }, left }) => ({
      batchId,
      subject,
      subjectId,
      name,
      isNew: previous === null,
      exists: (await countOf(db.selectFrom(subject).where("id", "=", subjectId))) > 0,
      notes: left.map(({ field, reason }) => {
        const why = t(`admin:batches.leftBecause.${reason}`);
        if (previous === null) return t("admin:batches.notes.kept", { why });
        if (field === null) return why;
        const note = t("admin:batches.notes.field", { field: labels[field], why });
        const old = shortValue(field, JSON.parse(previous) as PreviousProduct);
        return old ? t("admin:batches.notes.withOld", { note, old }) : note;
      }),
    })),
  );
}

/** The old values that an owner is likely to type back in. */
function shortValue(field: Field, { changed }: PreviousProduct): string | undefined {
  if (field === "code" || field === "name") return changed[field];
  if (field === "stock") return changed.stock?.toString();
  const kurus = field === "priceKurus" || field === "discountPriceKurus" ? changed[field] : null;
  return kurus ? formatLira(kurus) : undefined;
}
