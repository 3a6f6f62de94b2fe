import { clsx } from "clsx";
import {
  BadgeCheck,
  ClipboardList,
  Columns2,
  Download,
  MessageCircle,
  PackageCheck,
  PackageX,
  Phone,
  Timer,
} from "lucide-react";
import type { ReactNode } from "react";
import { finishLabel } from "~/features/catalogue/finishes/finish";
import { AddToBasketForm } from "~/features/catalogue/listing/add-to-basket";
import { comparePath } from "~/features/catalogue/listing/compare-path";
import { PriceTag } from "~/features/pricing/prices/price-tag";
import { QuantityField } from "~/features/sales/basket/quantity-field";
import { RatingLink } from "~/features/sales/reviews/product-reviews";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { whatsAppLink } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button, buttonClass } from "~/ui/button";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { titleSize } from "~/ui/title-size";
import { useMoney } from "~/ui/use-money";
import { BreakTable } from "./break-table";
import { Choices } from "./choices";
import type { PublicProduct } from "./queries.server";
import { PRICE_ANCHOR, PRODUCT_FORM_ID, type ProductView } from "./use-product-view";

interface Props {
  product: PublicProduct;
  view: ProductView;
  /** The product's full address. */
  address: string;
}

const AVAILABILITY_ICONS = { available: PackageCheck, madeToOrder: Timer, soldOut: PackageX };
const NOTE = "flex min-h-11 items-center gap-3 border-t py-2 wrap-anywhere print:min-h-0 print:py-1";

export function Summary({ product, view, address }: Props): ReactNode {
  const money = useMoney();
  const { price, vatPercent, variants } = product;
  const AvailabilityIcon = AVAILABILITY_ICONS[product.availability];
  return (
    <div className="flex min-w-0 flex-col">
      <p className="eyebrow">
        {product.category && `${product.category.name} · `}
        <span className="normal-case">{product.code}</span>
      </p>
      <h1
        className={clsx(
          "heading mt-2 mb-3 lg:mt-3 lg:mb-4 print:text-xl!",
          titleSize(product.name, "text-[2rem] lg:text-5xl"),
        )}
      >
        {own(product.name)}
      </h1>
      {product.rating && <RatingLink rating={product.rating} />}
      <div id={PRICE_ANCHOR} aria-live={variants ? "polite" : undefined} className="grid">
        <PriceTag price={price} size="page" />
        {product.grossKurus !== null && (
          <p className="mt-1 text-caption text-muted">
            {t("site:price.gross", {
              amount: money(product.grossKurus),
              percent: vatPercent,
            })}
          </p>
        )}
      </div>
      {product.summary && (
        <p className="mt-4 text-muted max-lg:order-1 print:hidden">{own(product.summary)}</p>
      )}

      <Choices key={product.id} product={product} view={view} />
      <BreakTable product={product} />

      <AddToBasketForm
        id={PRODUCT_FORM_ID}
        key={`form-${product.id}`}
        data-action-bar
        className="action-bar lg:mt-6"
      >
        {variants?.chosen && <input type="hidden" name="variant" value={variants.chosen} />}
        {view.finishes.map(({ id }) => (
          <input key={id} type="hidden" name="finish" value={id} />
        ))}
        <QuantityField product={product.name} min={product.minQuantity} defaultValue={view.quantity} />
        <Button
          name="product"
          value={product.id}
          disabled={!view.canAdd}
          className="grow whitespace-nowrap aria-busy:opacity-60 max-sm:px-3"
        >
          <ClipboardList size={18} className="max-sm:hidden" />
          {t("site:basket.add")}
        </Button>
      </AddToBasketForm>
      <Enquiry product={product} view={view} address={address} />
      <p className="order-1 mt-3 text-caption text-muted print:hidden">{t("site:basket.noPayment")}</p>

      <ul className="order-2 mt-6 text-sm print:mt-3 print:text-xs">
        <li className={NOTE}>
          <AvailabilityIcon size={18} />
          {availabilityText(product)}
        </li>
        {product.notes.map((note) => (
          <li key={note} className={NOTE}>
            <BadgeCheck size={18} />
            {own(note)}
          </li>
        ))}
        <li className="print:hidden">
          <a
            href={href("/product/:slug/pdf", { slug: product.slug })}
            rel="nofollow"
            className={`${NOTE} hover:text-accent`}
          >
            <Download size={18} />
            {t("site:product.dataSheet")}
          </a>
        </li>
        <li className="print:hidden">
          <Link to={comparePath([product])} rel="nofollow" className={`${NOTE} hover:text-accent`}>
            <Columns2 size={18} />
            {t("site:product.compare")}
          </Link>
        </li>
      </ul>
    </div>
  );
}

function Enquiry({ product, view, address }: Props): ReactNode {
  const { dial } = useSite();
  if (!dial.whatsapp && !dial.phone) return null;
  const details = [
    product.code,
    ...(product.variants?.axes.flatMap(({ name, chosen }) => (chosen ? `${name}: ${chosen}` : [])) ?? []),
    ...view.finishes.map(finishLabel),
  ];
  const message = t("site:product.chatMessage", {
    product: `${product.name} (${details.join(", ")})`,
    address: address + view.choice,
  });
  return (
    <div className="order-1 mt-5 flex flex-wrap gap-2.5 lg:mt-2.5 print:hidden">
      {dial.whatsapp && (
        <a
          href={whatsAppLink(dial.whatsapp, message)}
          target="_blank"
          rel="noreferrer"
          className={buttonClass("secondary", "grow whitespace-nowrap max-sm:px-3")}
        >
          <MessageCircle size={18} />
          {t("site:product.askOnWhatsApp")}
        </a>
      )}
      {dial.phone && (
        <a
          href={`tel:${dial.phone}`}
          className={buttonClass("secondary", "grow whitespace-nowrap max-sm:px-3")}
        >
          <Phone size={18} />
          {t("site:product.call")}
        </a>
      )}
    </div>
  );
}

function availabilityText({ availability, stock, leadTimeDays, minQuantity }: PublicProduct): string {
  // Untracked stock is not known to be on the shelf.
  const untracked = leadTimeDays
    ? t("site:product.deliveredIn", { days: leadTimeDays })
    : t("site:product.untracked");
  const state = {
    available: stock === null ? untracked : t("site:product.inStock", { total: formatNumber(stock) }),
    madeToOrder: t("site:product.madeToOrderIn", { days: leadTimeDays ?? 0 }),
    soldOut: t("site:product.soldOut"),
  }[availability];
  return minQuantity > 1
    ? `${state} · ${t("site:product.atLeast", { total: formatNumber(minQuantity) })}`
    : state;
}
