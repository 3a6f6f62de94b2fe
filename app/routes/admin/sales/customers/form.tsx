import type { ReactNode } from "react";
import { editedId } from "~/features/panel/actions/submit.server";
import { createCustomer, updateCustomer } from "~/features/sales/customer-admin/commands.server";
import { CustomerFields } from "~/features/sales/customer-admin/customer-fields";
import { customerForm } from "~/features/sales/customer-admin/schema.server";
import { customerPath } from "~/features/sales/customers/customer";
import { findCustomer } from "~/features/sales/customers/queries.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { found, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  return id === null
    ? {}
    : { stored: await storedForm(db, customerForm(), found(await findCustomer(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = editedId(args.params);
  return submitForm(args, customerForm(), {
    failure: t("admin:failed"),
    reload: async () => (await loader(args)).stored ?? null,
    async save(draft, version) {
      if (id !== null) await updateCustomer(app, actor, id, version, draft);
      const path = customerPath(id ?? (await createCustomer(app, actor, draft)).subjectId);
      return redirectToUnfilteredList(args, path, success(t("admin:customers.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function CustomerForm({
  loaderData: { stored },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t(`admin:customers.${stored ? "edit" : "create"}`)}
      defaults={{ kind: "company", contacts: [{ name: "" }] }}
      stored={stored}
      reply={actionData}
    >
      <CustomerFields />
    </FormDialog>
  );
}
