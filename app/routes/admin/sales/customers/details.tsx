import { Merge, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { ContactsCard, CustomerFacts } from "~/features/sales/customer-admin/customer-cards";
import { TimelineCard } from "~/features/sales/customer-admin/timeline";
import { readTimeline, type Timeline } from "~/features/sales/customer-admin/timeline.server";
import { customerPath, type Customer } from "~/features/sales/customers/customer";
import { similarCustomers } from "~/features/sales/customers/matching.server";
import { findCustomer } from "~/features/sales/customers/queries.server";
import { sumsText } from "~/features/sales/quotes/sums";
import { SettingCard } from "~/features/settings/setting-card";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { requestedPage } from "~/lib/paging";
import { internationalPhone } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { buttonClass, ButtonLink } from "~/ui/button";
import { Pagination } from "~/ui/pagination";
import { Callout } from "~/ui/panel/callout";
import { UpLink } from "~/ui/panel/up-link";
import { DialogLink } from "~/ui/route-dialog";
import type { Route } from "./+types/details";

interface Data {
  customer: Customer;
  dials: (string | null)[];
  similar: Pick<Customer, "id" | "name">[];
  timeline: Timeline;
}

export async function loader(args: Route.LoaderArgs): Promise<Data> {
  const { app } = panel(args);
  const db = app.db.read;
  const customer = found(await findCustomer(db, idParam(args.params)));
  const similar = (await similarCustomers(db, customer)).filter(({ id }) => id !== customer.id);
  return {
    customer,
    dials: customer.contacts.map(({ phone }) => internationalPhone(phone)),
    similar: similar.map(({ id, name }) => ({ id, name })),
    timeline: await readTimeline(db, customer.id, requestedPage(args.url.searchParams), app.now()),
  };
}

export default function CustomerPage({ loaderData }: Route.ComponentProps): ReactNode {
  const { customer, dials, similar, timeline } = loaderData;
  const { id, name, contacts } = customer;
  const { quotes, orders, ordered, balances } = timeline.figures;
  const balance = sumsText(balances);
  const canEdit = useCanEdit();
  const summary = [
    t("admin:quotes.list.count", { total: formatNumber(quotes) }),
    orders > 0 &&
      t("admin:customers.ordered", {
        total: formatNumber(orders),
        amount: sumsText(ordered) || formatLira(0),
      }),
    balance && t("admin:orders.list.balance", { amount: balance }),
  ];
  return (
    <>
      <UpLink to={href("/admin/customers")} label={t("admin:nav.customers")} />
      <ScreenHeader title={name} text={summary.filter(Boolean).join(" · ")}>
        {canEdit && (
          <ButtonLink to={`${href("/admin/quotes/new")}?customer=${id}`} className="max-sm:w-full">
            <Plus size={18} />
            {t("admin:quotes.create")}
          </ButtonLink>
        )}
      </ScreenHeader>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_23rem] xl:grid-rows-[auto_1fr]">
        <div className="space-y-4 xl:col-start-2">
          {similar.length > 0 && (
            <Callout tone="info" title={t("admin:customers.similar")}>
              <ul>
                {similar.map((other) => (
                  <li key={other.id}>
                    <Link to={customerPath(other.id)} className="link inline-block py-1">
                      {other.name}
                    </Link>
                  </li>
                ))}
              </ul>
            </Callout>
          )}
          <ContactsCard
            id={id}
            name={name}
            contacts={contacts.map((each, place) => ({ ...each, dial: dials[place] ?? null }))}
          />
          <SettingCard
            title={t("admin:quotes.editor.customer")}
            text={t("admin:customers.private")}
            editPath={canEdit ? href("/admin/customers/:id/edit", { id }) : null}
          >
            <CustomerFacts customer={customer} />
          </SettingCard>
        </div>
        <div className="xl:col-start-1 xl:row-span-2 xl:row-start-1">
          <TimelineCard events={timeline.events} />
          <Pagination paging={timeline.paging} />
        </div>
        {canEdit && (
          <div className="flex flex-wrap gap-2 *:grow *:px-3">
            <DialogLink to={href("/admin/customers/:id/merge", { id })} className={buttonClass("secondary")}>
              <Merge size={18} />
              {t("admin:customers.merge.button")}
            </DialogLink>
            <DialogLink
              to={href("/admin/customers/:id/delete", { id })}
              className={buttonClass("secondary", "text-danger")}
            >
              <Trash2 size={18} />
              {t("admin:customers.remove.title")}
            </DialogLink>
          </div>
        )}
      </div>
      <Outlet />
    </>
  );
}
