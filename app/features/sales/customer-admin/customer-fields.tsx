import { useField } from "@conform-to/react";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_CONTACTS, type Contact } from "~/features/sales/customers/customer";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { FieldNotes, FormSection, SelectField, TextAreaField, TextField } from "~/ui/forms/fields";
import { IntentButton } from "~/ui/forms/intent-button";

const CONTACTS = "contacts";

function named(
  name: "kind" | "name" | "city" | "address" | "tax_office" | "tax_number" | "discount" | "notes",
): { name: string; label: string } {
  return { name, label: t(`admin:customers.fields.${name}`) };
}

export function CustomerFields(): ReactNode {
  return (
    <>
      {/* Enter presses a form's first button, which would otherwise remove a contact. */}
      <input type="submit" tabIndex={-1} aria-hidden className="sr-only" />
      <div className="grid gap-4 sm:grid-cols-[1fr_10rem]">
        <TextField {...named("name")} required />
        <SelectField
          {...named("kind")}
          options={(["company", "person"] as const).map((value) => ({
            value,
            label: t(`admin:customers.kinds.${value}`),
          }))}
        />
      </div>
      <FormSection title={t("admin:customers.fields.contacts")}>
        <ContactRows />
      </FormSection>
      <FormSection title={t("admin:quotes.editor.billing")}>
        <TextAreaField {...named("address")} rows={2} />
        <div className="grid gap-4 sm:grid-cols-3">
          <TextField {...named("city")} />
          <TextField {...named("tax_office")} />
          <TextField {...named("tax_number")} inputMode="numeric" />
        </div>
      </FormSection>
      <FormSection title={t("admin:customers.private")}>
        <TextField {...named("discount")} hint={t("admin:customers.discountHint")} />
        <TextAreaField {...named("notes")} />
      </FormSection>
    </>
  );
}

function ContactRows(): ReactNode {
  const [list, form] = useField<Contact[]>(CONTACTS);
  const rows = list.getFieldList();
  return (
    <div id={CONTACTS} className="scroll-mt-12 space-y-3">
      {rows.map((row, index) => {
        const legend = t("admin:customers.contact.nth", { number: index + 1 });
        const field = (name: keyof Contact): { name: string; label: string } => ({
          name: `${row.name}.${name}`,
          label: t(`admin:customers.contact.${name}`),
        });
        return (
          <fieldset
            key={row.key}
            aria-label={legend}
            className="flex min-w-0 items-start gap-1 rounded-lg border p-3 pr-1"
          >
            <div className="grid min-w-0 flex-1 gap-3 sm:grid-cols-2">
              <TextField {...field("name")} />
              <TextField {...field("title")} />
              <TextField {...field("phone")} type="tel" />
              <TextField {...field("email")} type="email" />
            </div>
            <IntentButton
              {...form.remove.getButtonProps({ name: CONTACTS, index })}
              anchor={CONTACTS}
              aria-label={`${t("admin:delete")}: ${legend}`}
              className="icon-button"
            >
              <Trash2 size={18} />
            </IntentButton>
          </fieldset>
        );
      })}
      <FieldNotes field={list} />
      {rows.length < MAX_CONTACTS && (
        <IntentButton
          {...form.insert.getButtonProps({ name: list.name, defaultValue: { name: "" } })}
          anchor={CONTACTS}
          className={buttonClass("secondary")}
        >
          <Plus size={18} />
          {t("admin:customers.contact.add")}
        </IntentButton>
      )}
    </div>
  );
}
