import type { ReactNode } from "react";
import { Form, useSearchParams } from "react-router";
import type { CustomerBrief } from "~/features/sales/customers/customer";
import { CustomerLabel } from "~/features/sales/customers/customer-label";
import type { FoundCustomers } from "~/features/sales/customers/queries.server";
import { t } from "~/locales/translate";
import { SearchInput } from "~/ui/query-form";

interface Props {
  /** Shown until something is searched for. */
  similar: CustomerBrief[];
  matches: FoundCustomers | null;
  /** Wraps a customer's description in the link or button that chooses them. */
  children: (customer: CustomerBrief, label: ReactNode) => ReactNode;
}

/** Finds a customer from inside a dialog. */
export function CustomerSearch({ similar, matches, children }: Props): ReactNode {
  const [query] = useSearchParams();
  const customers = matches?.customers ?? similar;
  return (
    <div>
      <Form replace preventScrollReset>
        <SearchInput
          name="find"
          placeholder={t("admin:customers.search")}
          defaultValue={query.get("find") ?? ""}
        />
      </Form>
      {!matches && similar.length > 0 && (
        <h3 className="mt-4 text-caption text-muted">{t("admin:customers.similar")}</h3>
      )}
      <ul className="mt-1 divide-y empty:hidden">
        {customers.map((customer) => (
          <li key={customer.id}>
            {children(customer, <CustomerLabel customer={customer} contact={customer.contacts[0]} />)}
          </li>
        ))}
      </ul>
      <output className="mt-2 block text-caption text-muted empty:hidden">
        {matches?.customers.length === 0 && t("admin:customers.noMatch")}
        {matches?.hasMore && t("admin:quoteStart.customer.more")}
      </output>
    </div>
  );
}
