import { z } from "zod";
import { decimalsOf, isNumber, type Field } from "~/features/catalogue/products/field";
import type { FieldKey } from "~/features/catalogue/products/fields";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { parseId, parseIds } from "~/lib/ids";
import { formatAmount } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { joinImageValue, splitImageValue } from "~/lib/picture";
import { distinctNames, linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { checkbox, kurus, line, number, paragraphs, repeated } from "~/platform/forms/fields.server";
import { PRODUCT_PHOTOS, type ProductDraft, type ProductPhoto } from "~/features/catalogue/products/product";
import { ruleOf } from "~/features/catalogue/products/rules.server";

interface FormField {
  /** From what the browser sent. */
  read: z.ZodType;
  /** As an editor opens with it. */
  show(this: void, value: ProductDraft[FieldKey]): string | string[];
}

/** How a field's value travels in the product form. */
export function formFieldOf(field: Field): FormField {
  const rule = ruleOf(field);
  if (isNumber(field)) {
    const decimals = decimalsOf(field);
    const [reader, format] =
      field.type === "money"
        ? [kurus(), formatAmount]
        : [number(decimals), decimals > 0 ? formatNumber : String];
    const blank = field.required ? null : (field.blank ?? null);
    return {
      read: reader.transform((value): unknown => value ?? blank).pipe(rule),
      show: (value: number | null) => (value === null ? "" : format(value)),
    };
  }
  const checked = (reader: z.ZodType): z.ZodType => reader.pipe(rule);
  switch (field.type) {
    case "code":
    case "line":
      return { read: checked(line()), show: String };
    case "text":
      return { read: checked(paragraphs()), show: String };
    case "yesNo":
      return { read: checkbox(), show: (value) => (value ? "on" : "") };
    case "status":
      return { read: line().transform((value) => value !== "false"), show: String };
    case "lines":
      return { read: checked(paragraphs().transform(linesOf)), show: (items: string[]) => items.join("\n") };
    case "commaList":
      return {
        read: checked(line().transform((typed) => distinctNames(splitCommaList(typed)))),
        show: joinCommaList,
      };
    case "category":
      return { read: chosenCategory(), show: (id: number | null) => String(id ?? "") };
    case "finishes":
      return { read: repeated().transform(parseIds), show: (ids: number[]) => ids.map(String) };
    case "images":
      return {
        read: repeated()
          .transform((values) => values.map(photoOf))
          .pipe(photosRule()),
        show: (photos: ProductPhoto[]) => photos.map((photo) => joinImageValue(photo.fileId, photo.finishId)),
      };
  }
}

export function chosenCategory(): z.ZodType<number> {
  return line()
    .transform(parseId)
    .pipe(z.number(t("admin:rules.required")));
}

function photoOf(value: string): ProductPhoto {
  const { id, choice } = splitImageValue(value);
  return { fileId: id, finishId: parseId(choice) };
}

function photosRule(): z.ZodType<ProductPhoto[], ProductPhoto[]> {
  return z
    .array(z.custom<ProductPhoto>())
    .max(PRODUCT_PHOTOS.max, t("admin:images.tooMany", { max: PRODUCT_PHOTOS.max }));
}
