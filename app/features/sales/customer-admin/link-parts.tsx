import type { ReactNode } from "react";
import { Form, Link } from "react-router";
import { customerPath } from "~/features/sales/customers/customer";
import { CHOICE } from "~/features/sales/customers/customer-label";
import { useCanEdit } from "~/features/users/use-user";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { FormKey } from "~/ui/forms/action-form";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import { CustomerSearch } from "./customer-search";
import type { Linking } from "./link-requests.server";
import type { CustomerLink } from "./links.server";

const FORM_ID = "customer-link";

/** Whose a message or a quote is. `dialog` is the address of its `LinkDialog`. */
export function LinkedCustomer({ link, dialog }: { link: CustomerLink; dialog: string }): ReactNode {
  const { customer, similar, isNewContact } = link;
  const canEdit = useCanEdit();
  if (!customer && !canEdit) return null;
  const names = similar.map(({ name }) => name).join(", ");
  return (
    <div className="flex items-center justify-between gap-3 rounded-lg bg-wash px-3 py-2 text-sm">
      <p className="min-w-0 wrap-anywhere">
        <span className="block text-caption text-muted">{t("admin:customers.link.record")}</span>
        {customer ? (
          <Link to={customerPath(customer.id)} className="link font-medium">
            {customer.name}
          </Link>
        ) : (
          t(`admin:customers.link.${names ? "maybe" : "none"}`, { names })
        )}
        {isNewContact && (
          <span className="block text-caption text-muted">{t("admin:customers.link.newContact")}</span>
        )}
      </p>
      {canEdit && (
        <Link to={dialog} preventScrollReset className="link flex min-h-11 shrink-0 items-center">
          {t(`admin:customers.link.${customer ? "change" : "choose"}`)}
        </Link>
      )}
    </div>
  );
}

interface DialogProps {
  linking: Linking;
  closeTo: string;
  /** A quote cannot, because saving it would link it again. */
  canUnlink?: boolean;
}

export function LinkDialog({ linking, closeTo, canUnlink }: DialogProps): ReactNode {
  const { customer, isNewContact } = linking;
  const choice = (value: "contact" | "new" | "none"): ReactNode => (
    <Button form={FORM_ID} name="customer" value={value} variant="secondary">
      {t(`admin:customers.link.choices.${value}`)}
    </Button>
  );
  return (
    <RouteDialog title={t("admin:customers.link.title")} closeTo={closeTo} size="small">
      <DialogBody className="space-y-4">
        <p className="text-sm text-muted">
          {customer && `${t("admin:customers.link.present", { name: customer.name })} `}
          {t("admin:customers.link.text")}
        </p>
        <CustomerSearch {...linking}>
          {({ id }, label) => (
            <button form={FORM_ID} name="customer" value={id} className={CHOICE}>
              {label}
            </button>
          )}
        </CustomerSearch>
        <Form id={FORM_ID} method="post" preventScrollReset className="grid gap-2">
          <FormKey />
          {isNewContact && choice("contact")}
          {choice("new")}
          {customer && canUnlink && choice("none")}
        </Form>
      </DialogBody>
      <DialogFooter />
    </RouteDialog>
  );
}
