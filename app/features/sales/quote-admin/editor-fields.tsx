import { useFormMetadata } from "@conform-to/react";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { formatDate, startOf } from "~/lib/dates";
import { t } from "~/locales/translate";
import { TextAreaField, TextField, useBoundField } from "~/ui/forms/fields";
import { PlanFields } from "./plan-fields";

const CUSTOMER_FIELDS = [
  "name",
  "company",
  "phone",
  "email",
  "city",
  "address",
  "tax_office",
  "tax_number",
] as const;

function named(
  name: (typeof CUSTOMER_FIELDS)[number] | "valid_days" | "lead_time" | "payment_terms" | "remarks",
): { name: string; label: string } {
  return { name, label: t(`admin:quotes.fields.${name}`) };
}

/** Folded away once the customer has a name, so that a phone shows the lines first. */
export function CustomerFields(): ReactNode {
  const { allErrors } = useFormMetadata();
  const [name] = useBoundField("name").initial;
  const [company] = useBoundField("company").initial;
  const isOpen = !name || CUSTOMER_FIELDS.some((field) => field in allErrors);
  return (
    <details open={isOpen} suppressHydrationWarning className="group card">
      <summary className="flex items-center justify-between gap-3 rounded-xl p-4 sm:px-6">
        <div className="min-w-0">
          <h2 className="font-semibold">{t("admin:quotes.editor.customer")}</h2>
          <p className="truncate text-caption text-muted group-open:hidden">
            {[name, company].filter(Boolean).join(" · ")}
          </p>
        </div>
        <ChevronDown size={18} className="text-muted group-open:rotate-180" />
      </summary>
      <div className="grid gap-4 border-t p-4 sm:grid-cols-2 sm:p-6">
        <TextField {...named("name")} required />
        <TextField {...named("company")} />
        <TextField {...named("phone")} type="tel" />
        <TextField {...named("email")} type="email" />
        <BillingFields />
      </div>
    </details>
  );
}

function BillingFields(): ReactNode {
  const fields = [
    useBoundField("address"),
    useBoundField("city"),
    useBoundField("tax_office"),
    useBoundField("tax_number"),
  ];
  const isOpen = fields.some(({ initial, field }) => initial.some(Boolean) || field.errors);
  return (
    <details open={isOpen} suppressHydrationWarning className="group/billing col-span-full">
      <summary className="flex min-h-11 items-center gap-2 text-sm font-medium">
        {t("admin:quotes.editor.billing")}
        <ChevronDown size={18} className="text-muted group-open/billing:rotate-180" />
      </summary>
      <div className="mt-2 grid gap-4 sm:grid-cols-2">
        <TextAreaField {...named("address")} rows={2} />
        <TextField {...named("city")} />
        <TextField {...named("tax_office")} />
        <TextField {...named("tax_number")} />
      </div>
    </details>
  );
}

export function TermsFields({ neededBy }: { neededBy?: string | null }): ReactNode {
  const leadTimeHint = neededBy
    ? t("admin:quotes.editor.neededBy", { date: formatDate(startOf(neededBy)) })
    : t("admin:quotes.editor.leadTimeHint");
  return (
    <div className="grid gap-4 sm:grid-cols-[12rem_1fr]">
      <TextField {...named("valid_days")} inputMode="numeric" required />
      <TextField {...named("lead_time")} hint={leadTimeHint} />
      <PlanFields />
      <TextAreaField {...named("payment_terms")} rows={2} className="col-span-full" />
      <TextAreaField
        {...named("remarks")}
        rows={3}
        hint={t("admin:quotes.editor.remarksHint")}
        className="col-span-full"
      />
    </div>
  );
}
