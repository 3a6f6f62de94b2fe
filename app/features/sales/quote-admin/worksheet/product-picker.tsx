import { Plus } from "lucide-react";
import { use, useState, type ReactNode } from "react";
import type { Choice, PickerProduct } from "~/features/sales/quote-admin/products.server";
import { splitFinish } from "~/features/sales/quote-admin/typed-lines";
import { SIGNS } from "~/lib/currency";
import { href } from "~/lib/href";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { useBoundField } from "~/ui/forms/fields";
import { RefreshButton } from "~/ui/forms/intent-button";
import { describeFound, useProductSearch, type Found } from "~/ui/panel/use-product-search";
import { Thumbnail } from "~/ui/picture";
import { Swatch } from "~/ui/swatch";
import { CurrencyContext } from "~/ui/use-money";
import { PICKER_ID, SEARCH_ID } from "./field-ids";
import { StepButton } from "./step-button";
import { useWorksheetActions } from "./use-worksheet";

/** `posted` is what the server found, without JavaScript. */
export function ProductPicker({ posted }: { posted?: Found<PickerProduct> }): ReactNode {
  const { learn } = useWorksheetActions();
  const [search, setSearch] = useState<string>();
  const [added, setAdded] = useState("");
  const currency = use(CurrencyContext);
  const fetched = useProductSearch<PickerProduct>(
    `${href("/admin/quotes/products")}?currency=${currency}`,
    search?.trim() ?? "",
  );
  const found = search === undefined ? posted : fetched;
  const add = (product: PickerProduct, choice: Choice): void => {
    learn({ [product.listing.id]: product.listing });
    setAdded(t("admin:quotes.editor.added", { name: labelOf(choice) }));
  };

  return (
    <>
      <label htmlFor={SEARCH_ID} className="field-label">
        {t("admin:quotes.editor.addProduct")}
      </label>
      <div className="flex gap-2">
        <input
          id={SEARCH_ID}
          type="search"
          name="search"
          defaultValue={useBoundField("search").initial[0]}
          autoComplete="off"
          enterKeyHint="search"
          maxLength={MAX_SEARCH_LENGTH}
          placeholder={t("admin:productSearch.placeholder")}
          className="control"
          onChange={({ target }) => {
            setSearch(target.value);
            setAdded("");
          }}
        />
        <RefreshButton anchor={PICKER_ID} className={buttonClass("secondary", "scripted:hidden")}>
          {t("search")}
        </RefreshButton>
      </div>
      <p aria-live="polite" className="truncate text-caption text-muted not-empty:mt-1.5">
        {found === "failed"
          ? t("admin:quotes.editor.searchFailed")
          : found && (added || describeFound(found))}
      </p>
      {found && found !== "failed" && found.total > 0 && (
        <ul className="mt-2 divide-y rounded-lg border">
          {found.products.map((product) => (
            <Product key={product.listing.id} product={product} onAdd={add} />
          ))}
        </ul>
      )}
    </>
  );
}

interface ProductProps {
  product: PickerProduct;
  onAdd: (product: PickerProduct, choice: Choice) => void;
}

function Product({ product, onAdd }: ProductProps): ReactNode {
  const sign = SIGNS[use(CurrencyContext)];
  const [first] = product.choices;
  if (!first) return null;
  const { name, code, price, finish } = first.line;
  const { axes, variants, pictures } = product.listing;
  const variantCount = variants.filter(({ active }) => active).length;
  const isOfVariants = axes.length > 0 && product.choices.length > 1;
  const facts = isOfVariants
    ? [product.code, t("admin:quotes.editor.variants", { total: variantCount })]
    : [code, price && sign + price];
  const picture = pictures.find(({ id }) => id === splitFinish(finish).photoId) ?? null;
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 p-3 text-sm">
      <div className="flex min-w-0 items-center gap-3">
        <Thumbnail picture={picture} className="size-11" />
        <p className="min-w-0">
          <span className="font-medium">{name}</span>
          <span className="block text-caption text-muted">
            {[...facts, !product.active && t("admin:inactive")].filter(Boolean).join(" · ")}
          </span>
        </p>
      </div>
      <div className="flex min-w-0 flex-wrap gap-1.5">
        {product.choices.map((choice) => (
          <StepButton
            key={choice.label}
            step={{ type: "add", line: choice.line }}
            anchor={PICKER_ID}
            onClick={() => onAdd(product, choice)}
            aria-label={`${t("admin:quotes.editor.add")}: ${labelOf(choice)}`}
            className="chip max-w-full gap-1.5 px-3"
          >
            <Plus size={16} />
            {choice.swatch && <Swatch color={choice.swatch.swatch} photo={choice.swatch.photo} />}
            <span className="truncate">{choice.label || t("admin:quotes.editor.add")}</span>
            {isOfVariants && choice.line.price && (
              <span className="text-muted tabular-nums">{sign + choice.line.price}</span>
            )}
          </StepButton>
        ))}
      </div>
      {isOfVariants && variantCount > product.choices.length && (
        <p className="w-full text-caption text-muted">{t("admin:quotes.editor.moreVariants")}</p>
      )}
    </li>
  );
}

function labelOf({ line, label }: Choice): string {
  return [line.name, label].filter(Boolean).join(", ");
}
