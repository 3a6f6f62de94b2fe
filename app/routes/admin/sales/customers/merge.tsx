import type { ReactNode } from "react";
import { Link } from "react-router";
import { z } from "zod";
import { mergeCustomers, mergedCustomer } from "~/features/sales/customer-admin/commands.server";
import { CustomerFacts } from "~/features/sales/customer-admin/customer-cards";
import { CustomerSearch } from "~/features/sales/customer-admin/customer-search";
import { foundInDialog } from "~/features/sales/customer-admin/link-requests.server";
import {
  briefOf,
  customerPath,
  type Customer,
  type CustomerBrief,
  type CustomerDraft,
} from "~/features/sales/customers/customer";
import { CHOICE } from "~/features/sales/customers/customer-label";
import { similarCustomers } from "~/features/sales/customers/matching.server";
import { findCustomer, type FoundCustomers } from "~/features/sales/customers/queries.server";
import { panel } from "~/features/users/guard.server";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, idParam, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/merge";

type Data =
  | { similar: CustomerBrief[]; matches: FoundCustomers | null }
  | { version: number; other: Pick<Customer, "id" | "name" | "version">; merged: CustomerDraft };

export async function loader(args: Route.LoaderArgs): Promise<Data> {
  const db = panel(args).app.db.read;
  const kept = found(await findCustomer(db, idParam(args.params)));
  const isOther = ({ id }: { id: number }): boolean => id !== kept.id;
  const other = await findCustomer(db, parseId(args.url.searchParams.get("with")));
  if (other && isOther(other)) {
    const { id, name, version } = other;
    return { version: kept.version, other: { id, name, version }, merged: mergedCustomer(kept, other) };
  }
  const matches = await foundInDialog(args);
  return {
    similar: (await similarCustomers(db, kept)).filter(isOther).map(briefOf),
    matches: matches && { ...matches, customers: matches.customers.filter(isOther) },
  };
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const shown = z.coerce.number().catch(0);
  const schema = z.object({ version: shown, other: shown, other_version: shown });
  return submitForm(
    args,
    { schema },
    {
      failure: t("admin:failed"),
      async save({ version, other, other_version }) {
        await mergeCustomers(app, actor, { id, version }, { id: other, version: other_version });
        return redirectToUnfilteredList(args, customerPath(id), success(t("admin:customers.merge.done")));
      },
    },
  );
}

export default function MergeCustomers({
  loaderData: data,
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:customers.merge.title")} closeTo={customerPath(params.id)} size="small">
      {"merged" in data ? (
        <DialogForm isTextOnly reply={actionData} submit={{ label: t("admin:customers.merge.button") }}>
          <input type="hidden" name="version" value={data.version} />
          <input type="hidden" name="other" value={data.other.id} />
          <input type="hidden" name="other_version" value={data.other.version} />
          <p className="text-sm">
            {t("admin:customers.merge.question", { name: data.other.name })}{" "}
            <strong className="font-semibold">{t("admin:confirmDelete.warning")}</strong>
          </p>
          <div className="space-y-3 rounded-lg bg-wash p-4 text-sm wrap-anywhere">
            <h3 className="text-body font-semibold">{data.merged.name}</h3>
            {data.merged.contacts.map((contact, place) => (
              <p key={place}>{Object.values(contact).filter(Boolean).join(" · ")}</p>
            ))}
            <CustomerFacts customer={data.merged} />
          </div>
        </DialogForm>
      ) : (
        <>
          <DialogBody className="space-y-4">
            <p className="text-sm text-muted">{t("admin:customers.merge.text")}</p>
            <CustomerSearch {...data}>
              {({ id }, label) => (
                <Link to={`?with=${id}`} replace preventScrollReset className={CHOICE}>
                  {label}
                </Link>
              )}
            </CustomerSearch>
          </DialogBody>
          <DialogFooter />
        </>
      )}
    </RouteDialog>
  );
}
