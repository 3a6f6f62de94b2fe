import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { TextField, useBoundField } from "~/ui/forms/fields";

/** They come from a sheet, so a product that has none shows no field. */
export function OldAddressesField(): ReactNode {
  const name = "old_addresses";
  const { initial } = useBoundField(name);
  if (initial.length === 0) return <input type="hidden" name={name} />;
  return (
    <TextField
      name={name}
      label={t("admin:products.fields.old_addresses")}
      hint={t("admin:redirects.ownHint")}
      autoCapitalize="none"
    />
  );
}
