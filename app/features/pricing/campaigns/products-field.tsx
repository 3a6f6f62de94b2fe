import { useId, useRef, useState, type ReactNode } from "react";
import { href } from "~/lib/href";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { TextAreaField } from "~/ui/forms/fields";
import { describeFound, useProductSearch } from "~/ui/panel/use-product-search";
import { Thumbnail } from "~/ui/picture";
import { codesIn, withChoice, type ChosenProduct, type FoundProduct } from "./product-lines";

/** A list of codes as text. With JavaScript, a search above it adds and removes lines. */
export function ProductsField({ label }: { label: string }): ReactNode {
  const searchId = useId();
  const list = useRef<HTMLTextAreaElement>(null);
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<string[]>([]);
  const found = useProductSearch<FoundProduct>(href("/admin/campaigns/products"), search.trim());

  const readList = (): void => setChosen(codesIn(list.current?.value ?? "").map(foldCase));
  const choose = (product: ChosenProduct, isChosen: boolean): void => {
    if (!list.current) return;
    list.current.value = withChoice(list.current.value, product, isChosen);
    list.current.scrollTop = list.current.scrollHeight;
    readList();
  };

  return (
    <>
      <div className="mb-4 noscript:hidden">
        <label htmlFor={searchId} className="mb-1.5 block text-sm font-medium">
          {t("admin:campaigns.picker.label")}
        </label>
        <input
          id={searchId}
          type="search"
          autoComplete="off"
          enterKeyHint="search"
          maxLength={MAX_SEARCH_LENGTH}
          placeholder={t("admin:productSearch.placeholder")}
          className="control"
          onChange={({ target }) => {
            setSearch(target.value);
            readList();
          }}
          onKeyDown={(event) => {
            if (event.key === "Enter") event.preventDefault();
          }}
        />
        <p aria-live="polite" className="text-caption text-muted not-empty:mt-1.5">
          {found === "failed" ? t("admin:campaigns.picker.failed") : found && describeFound(found)}
        </p>
        {found && found !== "failed" && found.total > 0 && (
          <ul className="mt-2 max-h-64 divide-y overflow-y-auto rounded-lg border">
            {found.products.map((product) => (
              <li key={product.code}>
                <label className="flex cursor-pointer items-center gap-3 px-3 py-2 text-sm hover:bg-wash">
                  <input
                    type="checkbox"
                    checked={chosen.includes(foldCase(product.code))}
                    onChange={({ target }) => choose(product, target.checked)}
                  />
                  <Thumbnail picture={product.cover} className="size-10" />
                  <span className="min-w-0">
                    {product.name} <span className="block text-caption text-muted">{product.code}</span>
                  </span>
                </label>
              </li>
            ))}
          </ul>
        )}
      </div>
      <TextAreaField
        ref={list}
        name="products"
        label={label}
        rows={5}
        autoCapitalize="none"
        spellCheck={false}
        onChange={readList}
        hint={
          <>
            {t("admin:campaigns.productsHint")}{" "}
            <a href={href("/admin/products")} target="_blank" className="link scripted:hidden">
              {t("admin:campaigns.productList")}
            </a>
          </>
        }
      />
    </>
  );
}
