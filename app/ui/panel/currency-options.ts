import type { Currency } from "~/lib/currency";
import { withSign } from "~/lib/money";
import { t } from "~/locales/translate";
import type { SelectOption } from "~/ui/select";

export function currencyOptions(currencies: readonly Currency[]): SelectOption[] {
  return currencies.map((value) => ({ value, label: withSign(t(`admin:rates.names.${value}`), value) }));
}
