import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import { formatBreaks } from "~/features/catalogue/products/break-notation.server";
import { FIELD_LIST } from "~/features/catalogue/products/fields";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import { formatMoney } from "~/lib/money";
import { t } from "~/locales/translate";
import type { BatchItem, Field, Leftover, ListedItem, VariantKey } from "./batch";
import type { PreviousProduct } from "./previous.server";

export function fieldLabels(): Record<Field | VariantKey, string> {
  const labels = FIELD_LIST.map(([key, { input }]) => [key, t(`admin:products.fields.${input}`)]);
  return {
    ...(Object.fromEntries(labels) as Record<Field, string>),
    options: t("admin:batches.variantFields.options"),
    photoId: t("admin:batches.variantFields.photoId"),
  };
}

export async function listItems(
  db: Reader,
  entries: { item: BatchItem; left: Leftover[] }[],
): Promise<ListedItem[]> {
  const labels = fieldLabels();
  const specificationNames = new Map((await listSpecifications(db)).map(({ id, name }) => [id, name]));
  return Promise.all(
    entries.map(async ({ item: { batchId, subject, subjectId, name, previous }, left }) => ({
      batchId,
      subject,
      subjectId,
      name,
      isNew: previous === null,
      exists: (await countOf(db.selectFrom(subject).where("id", "=", subjectId))) > 0,
      notes: notesOf(
        left,
        JSON.parse(previous ?? "null") as PreviousProduct | null,
        labels,
        specificationNames,
      ),
    })),
  );
}

function notesOf(
  left: Leftover[],
  previous: PreviousProduct | null,
  labels: Record<Field | VariantKey, string>,
  specificationNames: Map<number, string>,
): string[] {
  return left.map(({ field, variant, specificationId, reason }) => {
    const why = t(`admin:batches.leftBecause.${reason}`);
    if (previous === null) return t("admin:batches.notes.kept", { why });
    if (field === null) return why;
    if (specificationId)
      return t("admin:batches.notes.field", {
        field: specificationNames.get(specificationId) ?? labels[field],
        why,
      });
    const aboutField = (key: Field | VariantKey, values: Partial<ProductDraft>): string => {
      const note = t("admin:batches.notes.field", { field: labels[key], why });
      const old = shortValue(key, { ...values, currency: previous.currency });
      return old ? t("admin:batches.notes.withOld", { note, old }) : note;
    };
    if (!variant) return aboutField(field, { ...previous.changed, ...previous.variants?.plain });

    const added = previous.variants?.added.find(({ id }) => id === variant.id);
    const changed = previous.variants?.changed.find(({ id }) => id === variant.id);
    const ofWhole = added ? t("admin:batches.notes.kept", { why }) : why;
    return t("admin:batches.notes.variant", {
      name: (added ?? changed)?.name ?? "",
      note: variant.field ? aboutField(variant.field, changed?.old ?? {}) : ofWhole,
    });
  });
}

/** The old values that an owner is likely to type back in. Never a cost, because an Editör sees these screens too. */
function shortValue(field: Field | VariantKey, old: Partial<ProductDraft>): string | undefined {
  if (field === "code" || field === "name") return old[field];
  if (field === "stock") return old.stock?.toString();
  if (field === "quantityBreaks") return formatBreaks(old.quantityBreaks ?? []);
  if (field === "currency") return old.currency;
  const amount = field === "priceKurus" || field === "discountPriceKurus" ? old[field] : null;
  return amount ? formatMoney(amount, old.currency ?? "TRY") : undefined;
}
