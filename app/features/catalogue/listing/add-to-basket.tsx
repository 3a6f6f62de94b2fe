import pLimit from "p-limit";
import { createContext, use, type ComponentProps, type ReactNode, type SubmitEvent } from "react";
import { useFetcher } from "react-router";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { cardPath } from "./card-path";
import type { ProductCardData } from "./cards.server";

export const BASKET_FORM_ID = "basket-form";

/** When the basket that the page shows last changed. */
export const BasketSeenContext = createContext(0);

// One at a time: two first requests would each make a basket, and the cookie can name only one.
const inTurn = pLimit(1);

/** Sends its fields with the pressed button's. The site's frame holds an empty one, which serves every card. */
export function AddToBasketForm({ children, ...form }: ComponentProps<"form">): ReactNode {
  const fetcher = useFetcher();
  const onSubmit = (event: SubmitEvent<HTMLFormElement>): void => {
    const button = event.nativeEvent.submitter;
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    if (button.ariaBusy) return;
    const fields = new FormData(event.currentTarget);
    fields.append(button.name, button.value);
    const action = button.getAttribute("formaction") ?? href("/quote/add");
    // Set on the element, so that no card has to render again.
    button.ariaBusy = "true";
    void inTurn(() => fetcher.submit(fields, { method: "post", action }))
      .catch(reportError)
      .finally(() => (button.ariaBusy = null));
  };
  return (
    <form method="post" action={href("/quote/add")} onSubmit={onSubmit} {...form}>
      <input type="hidden" name="seen" value={use(BasketSeenContext)} />
      {children}
    </form>
  );
}

/** Where there is something to choose, it leads to the product's page instead. */
export function AddToBasketButton({ product }: { product: ProductCardData }): ReactNode {
  const label = t(product.hasChoices ? "site:product.seeChoices" : "site:basket.add");
  if (product.hasChoices) {
    return (
      <Link
        to={cardPath(product)}
        aria-label={`${label}: ${product.name}`}
        className="card-button text-center"
      >
        {label}
      </Link>
    );
  }
  return (
    <button
      form={BASKET_FORM_ID}
      formAction={product.soughtFinish && `${href("/quote/add")}?finish=${product.soughtFinish.id}`}
      name="product"
      value={product.id}
      aria-label={`${label}: ${product.name}`}
      className="card-button"
    >
      {label}
    </button>
  );
}
