// oxlint-disable jsx-a11y/prefer-tag-over-role -- no native element is a combobox whose options are links with pictures
import { clsx } from "clsx";
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { Form, useLocation, useNavigate } from "react-router";
import { PriceTag } from "~/features/pricing/prices/price-tag";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { Thumbnail } from "~/ui/picture";
import { SearchInput } from "~/ui/query-form";
import { cardPath } from "./card-path";
import type { ProductCardData } from "./cards.server";

const MIN_LENGTH = 2;
const TYPING_PAUSE_MS = 150;

/** Submits to the product list. With JavaScript it suggests products while one types. */
export function SearchBox({
  className,
  listClassName,
}: {
  className?: string;
  listClassName: string;
}): ReactNode {
  const listId = useId();
  const navigate = useNavigate();
  const { key: page } = useLocation();
  // Typing belongs to the page it was done on, so going anywhere closes the suggestions.
  const [typed, setTyped] = useState({ text: "", page, active: -1 });
  const text = typed.page === page ? typed.text : "";
  const products = useSuggestions(text);
  const listAddress = `${href("/products")}?${new URLSearchParams({ search: text })}`;
  const addresses = products?.length ? [...products.map(cardPath), listAddress] : [];
  const activeAddress = addresses[typed.active];
  const close = (): void => setTyped({ text: "", page, active: -1 });

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && addresses.length > 0) {
      // The positions include -1, which is the text field itself.
      const positions = addresses.length + 1;
      setTyped({ ...typed, active: ((typed.active + 1 + step + positions) % positions) - 1 });
    } else if (event.key === "Enter" && activeAddress) void navigate(activeAddress);
    else if (event.key === "Escape" && products) close();
    else return;
    event.preventDefault();
  };

  const option = (index: number, content: ReactNode): ReactNode => (
    <Link
      key={addresses[index]}
      id={`${listId}-${index}`}
      to={addresses[index] ?? listAddress}
      role="option"
      aria-selected={index === typed.active}
      tabIndex={-1}
      className="flex min-h-11 items-center gap-3 rounded-lg p-2 hover:bg-wash aria-selected:bg-wash"
      // Keeps the focus in the field, whose blur would close the list before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      {content}
    </Link>
  );

  return (
    <Form
      action={href("/products")}
      role="search"
      aria-label={t("site:search.open")}
      className={clsx("relative", className)}
    >
      <SearchInput
        placeholder={t("site:search.placeholder")}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={addresses.length > 0}
        aria-controls={listId}
        aria-activedescendant={activeAddress && `${listId}-${typed.active}`}
        onChange={({ target }) => setTyped({ text: target.value.trim(), page, active: -1 })}
        onKeyDown={onKeyDown}
        onBlur={close}
      />
      <div className={listClassName} hidden={!products}>
        <div
          id={listId}
          role="listbox"
          aria-label={t("site:search.suggestions")}
          hidden={addresses.length === 0}
        >
          {products?.map((product, index) =>
            option(
              index,
              <>
                <Thumbnail picture={product.cover} className="size-12" />
                <div className="min-w-0 text-sm">
                  <p className="truncate font-medium">{product.name}</p>
                  {product.soughtVariant && <p className="truncate text-caption">{product.soughtVariant}</p>}
                  <PriceTag price={product.price} />
                </div>
              </>,
            ),
          )}
          {products &&
            products.length > 0 &&
            option(
              products.length,
              <span className="text-sm font-semibold text-accent">{t("site:search.allResults")}</span>,
            )}
        </div>
        <p aria-live="polite" className="text-sm text-muted not-empty:p-3">
          {products?.length === 0 && t("site:list.noMatch")}
        </p>
      </div>
    </Form>
  );
}

/** Null while there is nothing to show. A failed request leaves the plain search, not the error screen. */
function useSuggestions(text: string): ProductCardData[] | null {
  const [products, setProducts] = useState<ProductCardData[] | null>(null);
  const isLongEnough = text.length >= MIN_LENGTH;
  if (!isLongEnough && products) setProducts(null);

  useEffect(() => {
    if (!isLongEnough) return undefined;
    const request = new AbortController();
    const load = async (): Promise<void> => {
      const response = await fetch(
        `${href("/search-suggestions")}?${new URLSearchParams({ search: text })}`,
        {
          signal: request.signal,
        },
      );
      setProducts(response.ok ? ((await response.json()) as ProductCardData[]) : null);
    };
    const timer = setTimeout(
      () => void load().catch(() => request.signal.aborted || setProducts(null)),
      TYPING_PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [text, isLongEnough]);
  return products;
}
