import { Search } from "lucide-react";
import { useRef, type ReactNode } from "react";
import type { CustomerBrief } from "~/features/sales/customers/customer";
import { CHOICE, CustomerLabel } from "~/features/sales/customers/customer-label";
import type { FoundCustomers } from "~/features/sales/customers/queries.server";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { useBoundField } from "~/ui/forms/fields";

/** Its buttons post the whole editor, so that choosing a customer loses nothing that was typed. */
export function CustomerPicker({ found }: { found?: FoundCustomers }): ReactNode {
  const [id] = useBoundField("customer_id").initial;
  const [label] = useBoundField("customer_label").initial;
  const { initial, control } = useBoundField("customer_search");
  const button = useRef<HTMLButtonElement>(null);
  if (id) {
    return (
      <div className="card mb-4 flex items-center justify-between gap-3 p-4 sm:px-6">
        <input type="hidden" name="customer_id" value={id} />
        <input type="hidden" name="customer_label" value={label} />
        <p className="min-w-0 font-medium wrap-anywhere">
          <span className="block text-caption font-normal text-muted">
            {t("admin:quoteStart.customer.chosen")}
          </span>
          {label}
        </p>
        <Button variant="secondary" name="pick_customer" value="none" formNoValidate>
          {t("admin:quoteStart.customer.change")}
        </Button>
      </div>
    );
  }
  return (
    <div className="card mb-4 p-4 sm:px-6">
      <label htmlFor={control.id} className="field-label">
        {t("admin:quoteStart.customer.search")}
      </label>
      <div className="flex gap-2">
        <input
          {...control}
          type="search"
          defaultValue={initial[0]}
          maxLength={MAX_SEARCH_LENGTH}
          autoComplete="off"
          enterKeyHint="search"
          placeholder={t("admin:quoteStart.customer.placeholder")}
          onInput={(event) => event.stopPropagation()}
          onKeyDown={(event) => event.key === "Enter" && button.current?.click()}
          className="control min-w-0 flex-1"
        />
        <Button ref={button} variant="secondary" name="find_customer" value="1" formNoValidate>
          <Search size={18} className="max-sm:hidden" />
          {t("admin:quoteStart.customer.find")}
        </Button>
      </div>
      {found && <Matches {...found} />}
    </div>
  );
}

/** For a quote that has a customer, whose record holds something that the quote lacks. */
export function FillFromCustomer({ customer }: { customer: CustomerBrief }): ReactNode {
  const percent = formatSteps(customer.discountSteps);
  return (
    <div className="card mb-4 flex flex-wrap items-center justify-between gap-3 p-4 sm:px-6">
      <p className="min-w-0 flex-1 basis-64 font-medium wrap-anywhere">
        <span className="block text-caption font-normal text-muted">
          {t("admin:quoteStart.customer.chosen")}
        </span>
        {customer.name}
        {percent && ` · ${t("admin:quoteStart.customer.discount", { percent })}`}
        <span className="mt-1 block text-caption font-normal text-muted">
          {t("admin:quoteStart.customer.fillHint")}
        </span>
      </p>
      <Button
        variant="secondary"
        name="fill_customer"
        value={customer.id}
        formNoValidate
        className="max-sm:grow"
      >
        {t("admin:quoteStart.customer.fill")}
      </Button>
    </div>
  );
}

function Matches({ customers, hasMore }: FoundCustomers): ReactNode {
  return (
    <>
      <ul className="mt-2 divide-y empty:hidden">
        {customers.flatMap((customer) =>
          (customer.contacts.length > 0 ? customer.contacts : [undefined]).map((contact, place) => (
            <li key={`${customer.id}:${place}`}>
              <button
                name="pick_customer"
                value={`${customer.id}:${place}`}
                formNoValidate
                className={CHOICE}
              >
                <CustomerLabel customer={customer} contact={contact} />
              </button>
            </li>
          )),
        )}
      </ul>
      <output className="mt-2 block text-caption text-muted empty:hidden">
        {customers.length === 0 && t("admin:quoteStart.customer.none")}
        {hasMore && t("admin:quoteStart.customer.more")}
      </output>
    </>
  );
}
