import type { ReactNode } from "react";
import type { CollectionOption } from "~/features/catalogue/collections/collection";
import { t } from "~/locales/translate";
import { SelectField } from "~/ui/forms/fields";
import type { SelectOption } from "~/ui/select";
import { field } from "./price-fields";

export function CollectionField({ collections }: { collections: CollectionOption[] }): ReactNode {
  if (collections.length === 0) return null;
  return (
    <SelectField
      {...field("collection_id")}
      options={[{ value: "", label: t("admin:collections.none") }, ...collectionChoices(collections)]}
      className="sm:col-span-2"
    />
  );
}

export function collectionChoices(collections: CollectionOption[]): SelectOption[] {
  return collections.map(({ id, name }) => ({ value: String(id), label: name }));
}
