import { inputOf } from "~/features/catalogue/product-admin/schema.server";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import type { Variant } from "~/features/catalogue/products/product";
import type { Currency } from "~/lib/currency";
import { defineForm, type EditForm, type Field } from "~/platform/forms/define-form.server";
import { COLUMNS, inputName, type Column } from "./columns";

type Inputs = { [Key in Column]: Field<Variant[Key]> };

/** A row's cells, read and shown as the product form's inputs are. */
export function rowForm(currency: Currency): EditForm<Pick<Variant, Column>> {
  const inputs = COLUMNS.map((column) => [
    column,
    { name: inputName(column), ...inputOf(PRODUCT_FIELDS[column], currency) },
  ]);
  return defineForm(Object.fromEntries(inputs) as Inputs, { label: String });
}
