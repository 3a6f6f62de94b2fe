import { clsx } from "clsx";
import type { ReactNode } from "react";
import { formatMoney } from "~/lib/money";
import { t } from "~/locales/translate";
import type { Price } from "./price";

interface Props {
  price: Price | null;
  size?: "card" | "page";
  /** The panel leaves it out; all its prices are net. */
  vatNote?: boolean;
}

export function PriceTag({ price, size = "card", vatNote = true }: Props): ReactNode {
  if (!price) {
    return (
      <p className={size === "page" ? "text-xl font-semibold" : "text-sm font-medium"}>
        {t("site:price.onRequest")}
      </p>
    );
  }
  const { currency = "TRY" } = price;
  const isDiscounted = price.wasKurus !== null;
  return (
    <p className="inline-flex flex-wrap items-baseline gap-x-1.5">
      <span
        className={clsx(
          "font-semibold",
          size === "page" && "mr-0.5 text-2xl lg:text-3xl",
          isDiscounted && "text-accent",
        )}
      >
        {formatMoney(price.netKurus, currency)}
      </span>
      {price.wasKurus !== null && (
        <s className="text-caption text-muted">
          <span className="sr-only">{t("site:price.was")} </span>
          {formatMoney(price.wasKurus, currency)}
        </s>
      )}
      {vatNote && (
        <span className="text-caption whitespace-nowrap text-muted">{t("site:price.plusVat")}</span>
      )}
      {price.isStarting && <span className="w-full text-caption text-muted">{t("site:price.starting")}</span>}
    </p>
  );
}
