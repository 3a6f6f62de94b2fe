import { useField } from "@conform-to/react";
import { Plus } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { href } from "~/lib/href";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { useBoundField } from "~/ui/forms/fields";
import { IntentButton } from "~/ui/forms/intent-button";
import { describeFound, useProductSearch, type Found } from "~/ui/panel/use-product-search";
import { Thumbnail } from "~/ui/picture";
import { Swatch } from "~/ui/swatch";
import type { Choice, PickerProduct } from "./products.server";
import { splitFinish, type TypedLine } from "./typed-lines";

export const PICKER_ID = "picker";

interface Props {
  /** What the server found, without JavaScript. */
  posted?: Found<PickerProduct>;
  /** What a free line starts with. */
  vatPercent: number;
  /** Where a product's line goes. */
  index: number;
  onAdd: (product: PickerProduct) => void;
}

export function ProductPicker({ posted, vatPercent, index, onAdd }: Props): ReactNode {
  const [{ name }, form] = useField<Partial<TypedLine>[]>("lines");
  const id = useId();
  const [search, setSearch] = useState<string>();
  const [added, setAdded] = useState("");
  const fetched = useProductSearch<PickerProduct>(href("/admin/quotes/products"), search?.trim() ?? "");
  const found = search === undefined ? posted : fetched;
  const add = (product: PickerProduct, choice: Choice): void => {
    onAdd(product);
    setAdded(t("admin:quotes.editor.added", { name: labelOf(choice) }));
  };

  return (
    <>
      <label htmlFor={id} className="field-label">
        {t("admin:quotes.editor.addProduct")}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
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
        <IntentButton
          {...form.validate.getButtonProps()}
          anchor={PICKER_ID}
          className={buttonClass("secondary", "scripted:hidden")}
        >
          {t("search")}
        </IntentButton>
      </div>
      <p aria-live="polite" className="truncate text-caption text-muted not-empty:mt-1.5">
        {found === "failed"
          ? t("admin:quotes.editor.searchFailed")
          : found && (added || describeFound(found))}
      </p>
      {found && found !== "failed" && found.total > 0 && (
        <ul className="mt-2 divide-y rounded-lg border">
          {found.products.map((product) => (
            <Product key={product.listing.id} product={product} index={index} onAdd={add} />
          ))}
        </ul>
      )}
      <IntentButton
        {...form.insert.getButtonProps({ name, defaultValue: { quantity: "1", vat: String(vatPercent) } })}
        anchor={PICKER_ID}
        className={buttonClass("secondary", "mt-3 max-sm:w-full")}
      >
        <Plus size={18} />
        {t("admin:quotes.editor.addFree")}
      </IntentButton>
    </>
  );
}

interface ProductProps {
  product: PickerProduct;
  index: number;
  onAdd: (product: PickerProduct, choice: Choice) => void;
}

function Product({ product, index, onAdd }: ProductProps): ReactNode {
  const [lines, form] = useField<TypedLine[]>("lines");
  const [first] = product.choices;
  if (!first) return null;
  const { name, code, price, finish } = first.line;
  const { axes, variants, pictures } = product.listing;
  const variantCount = variants.filter(({ active }) => active).length;
  const isOfVariants = axes.length > 0 && product.choices.length > 1;
  const facts = isOfVariants
    ? [product.code, t("admin:quotes.editor.variants", { total: variantCount })]
    : [code, price && `₺${price}`];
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
          <IntentButton
            key={choice.label}
            {...form.insert.getButtonProps({ name: lines.name, index, defaultValue: choice.line })}
            anchor={PICKER_ID}
            onClick={() => onAdd(product, choice)}
            aria-label={`${t("admin:quotes.editor.add")}: ${labelOf(choice)}`}
            className="chip max-w-full gap-1.5 px-3"
          >
            <Plus size={16} />
            {choice.swatch && <Swatch color={choice.swatch.swatch} photo={choice.swatch.photo} />}
            <span className="truncate">{choice.label || t("admin:quotes.editor.add")}</span>
            {isOfVariants && choice.line.price && (
              <span className="text-muted tabular-nums">₺{choice.line.price}</span>
            )}
          </IntentButton>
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
