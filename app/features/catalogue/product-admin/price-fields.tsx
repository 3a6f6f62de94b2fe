import { useState, type ReactNode } from "react";
import type { ProductFieldName } from "~/features/catalogue/products/field";
import { valueList, type Baseline } from "~/lib/forms";
import { withSign } from "~/lib/money";
import { t } from "~/locales/translate";
import { SubmitButton } from "~/ui/forms/action-form";
import { CheckboxField, FormSection, SelectField, TextField, useBoundField } from "~/ui/forms/fields";
import { FormFold } from "~/ui/forms/form-fold";
import { currencyOptions } from "~/ui/panel/currency-options";
import { PriceConfirmation } from "./price-confirmation";
import type { ProductFormOptions } from "./queries.server";
import { UnusedFold } from "./unused-fold";

export function field(name: ProductFieldName): { name: string; label: string } {
  return { name, label: t(`admin:products.fields.${name}`) };
}

export function PriceFields({ options }: { options: ProductFormOptions }): ReactNode {
  const { variants, siteVatPercent, withCost, currencies } = options;
  // Beside a choice of currency, a sign in the label could be the wrong one.
  const amount: typeof field = (name) => ({
    name,
    label: currencies.length > 1 ? field(name).label : withSign(field(name).label, "TRY"),
  });
  const terms = (
    <>
      <TextField
        {...field("vat_percent")}
        inputMode="numeric"
        hint={t("admin:products.hints.vat", { percent: siteVatPercent })}
      />
      <TextField {...field("min_quantity")} inputMode="numeric" />
      <TextField {...field("lead_time_days")} inputMode="numeric" hint={t("admin:products.hints.leadTime")} />
    </>
  );
  return (
    <FormSection title={t("admin:products.sections.price")}>
      <PriceConfirmation />
      {variants && (
        <div className="flex flex-wrap items-center justify-between gap-3 rounded-lg bg-wash p-4">
          <div>
            <p className="font-semibold">{variants}</p>
            <p className="text-caption text-muted">{t("admin:products.hints.hasVariants")}</p>
          </div>
          <ToVariants />
        </div>
      )}
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
        {!variants && (
          <>
            <TextField
              {...amount("price")}
              required
              inputMode="decimal"
              hint={t("admin:products.hints.price")}
            />
            <TextField {...amount("discount_price")} inputMode="decimal" />
          </>
        )}
        {currencies.length > 1 && (
          <SelectField
            {...field("currency")}
            options={currencyOptions(currencies)}
            hint={t(variants ? "admin:products.hints.variantCurrency" : "admin:products.hints.currency")}
          />
        )}
        {!variants && (
          <TextField
            {...field("stock_quantity")}
            inputMode="numeric"
            hint={t("admin:products.hints.stock")}
          />
        )}
        {!options.unused.terms && terms}
      </div>
      <CheckboxField {...field("price_hidden")} hint={t("admin:products.hints.priceHidden")} />
      {options.unused.terms && (
        <UnusedFold title={t("admin:products.terms")}>
          <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">{terms}</div>
        </UnusedFold>
      )}
      {!variants && <MorePrices cost={withCost ? amount("cost") : null} />}
    </FormSection>
  );
}

const OF_VARIANTS = ["price", "discount_price", "stock_quantity", "quantity_breaks", "cost"] as const;

/** At the form's top, where a conflict's other messages are. */
export function VariantPrices({ withCost }: { withCost: boolean }): ReactNode {
  return OF_VARIANTS.map((name) => (withCost || name !== "cost") && <VariantPrice key={name} name={name} />);
}

/**
 * Posted as it is stored, so that an edit conflict does not take it for a field that was cleared. It differs from that
 * only if it was typed while another tab gave the product its variants.
 */
function VariantPrice({ name }: { name: ProductFieldName }): ReactNode {
  const [typed = ""] = useBoundField(name).initial;
  const [replied] = useBoundField("baseline").initial;
  const [stored = ""] = replied ? valueList((JSON.parse(replied) as Baseline).values[name]) : [typed];
  return (
    <>
      <input type="hidden" name={name} value={stored} />
      {typed && typed !== stored && (
        <p className="text-sm font-medium text-accent">
          {t("admin:products.hints.leftToVariants", { field: field(name).label, typed })}
        </p>
      )}
    </>
  );
}

/** Folded until one of its fields is used. */
function MorePrices({ cost }: { cost: ReturnType<typeof field> | null }): ReactNode {
  const fields = [useBoundField("quantity_breaks"), useBoundField("cost")];
  const [isUsed] = useState(fields.some(({ initial }) => initial.length > 0));
  return (
    <FormFold
      title={t(cost ? "admin:products.more" : "admin:products.moreWithoutCost")}
      isOpen={isUsed || fields.some((each) => each.field.errors)}
    >
      <div className="mt-2 grid gap-4 sm:grid-cols-3">
        <TextField
          {...field("quantity_breaks")}
          hint={t("admin:products.hints.breaks")}
          className="sm:col-span-2"
        />
        {cost && <TextField {...cost} inputMode="decimal" hint={t("admin:products.hints.cost")} />}
        <div className="flex flex-wrap items-center justify-between gap-3 rounded-lg bg-wash p-4 sm:col-span-3">
          <p className="flex-1 basis-64 text-sm">{t("admin:products.hints.variants")}</p>
          <ToVariants />
        </div>
      </div>
    </FormFold>
  );
}

function ToVariants(): ReactNode {
  return (
    <SubmitButton
      name="next"
      value="variants"
      variant="secondary"
      label={t("admin:products.toVariants")}
      className="max-sm:w-full"
    />
  );
}
