import { useField } from "@conform-to/react";
import { clsx } from "clsx";
import { Trash2 } from "lucide-react";
import { memo, type ComponentProps, type ReactNode } from "react";
import { lineDetail } from "~/features/sales/quotes/quote";
import { formatLira } from "~/lib/money";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { IntentButton } from "~/ui/forms/intent-button";
import { LinePhoto, lineTotalText } from "./line-parts";
import { LineSelects } from "./line-selects";
import { variantOf, type Listing } from "./listing";
import { LineMargin } from "./margin-parts";
import type { Margin } from "./margins";
import type { SettledLine } from "./settled-lines";
import {
  HIDDEN_FIELDS,
  LINE_FIELDS,
  splitFinish,
  typedLineOf,
  type LineField,
  type TypedLine,
} from "./typed-lines";
import { useSettledValue } from "./use-settled-value";

interface Props {
  index: number;
  settled: SettledLine;
  totalKurus: number | null;
  margin: Margin | null;
  pictures: Picture[];
  listing?: Listing;
  /** What is left in view when this line is removed. */
  anchor: string;
}

/** Memoised, so that typing in a long quote redraws only the lines that it changes. */
export const LineRow = memo(function LineRow(props: Props): ReactNode {
  const { index, settled, totalKurus, margin, pictures, listing, anchor } = props;
  const [row, form] = useField<TypedLine>(`lines[${index}]`);
  const fields = row.getFieldset();
  const initial = typedLineOf(row.initialValue);
  const { line: typed, listedKurus, costKurus } = settled;
  const line = { code: typed.code, variant: typed.variant, ...splitFinish(typed.finish) };
  const variant = variantOf(listing, typed);
  const priceRef = useSettledValue<HTMLInputElement>(typed.price);
  const detail = lineDetail({
    code: line.code,
    variant: variant ? "" : line.variant,
    finish: listing?.finishes.length ? "" : line.finish,
  });
  const position = index + 1;
  const title = `${position}. ${typed.name || t("admin:quotes.line.free")}`;
  const errorOf = (field: LineField): string | undefined => fields[field].errors?.[0];
  const hidden = (field: keyof TypedLine): ReactNode => (
    <input key={field} type="hidden" name={fields[field].name} value={typed[field]} />
  );
  const input = (field: LineField): ComponentProps<"input"> => ({
    name: fields[field].name,
    // A line that is added may reach a quantity break at once.
    defaultValue: (field === "price" ? typed : initial)[field],
    autoComplete: "off",
    "aria-invalid": errorOf(field) ? true : undefined,
    "aria-describedby": errorOf(field) && fields[field].errorId,
  });
  const amount = (field: LineField, inputMode: "numeric" | "decimal"): ReactNode => (
    <label className="min-w-0">
      <span className="mb-1 block text-xs whitespace-nowrap text-muted">
        {t(`admin:quotes.line.${field}`)}
      </span>
      <input
        {...input(field)}
        ref={field === "price" ? priceRef : undefined}
        inputMode={inputMode}
        className="control px-2 text-right tabular-nums"
      />
    </label>
  );
  const text = (field: LineField, placeholder: string): ReactNode => (
    <input
      {...input(field)}
      aria-label={t(`admin:quotes.line.${field}`)}
      placeholder={placeholder}
      className="control"
    />
  );

  return (
    <li id={`line-${index}`} className="p-4 sm:px-6">
      {HIDDEN_FIELDS.map(hidden)}
      {line.code !== "" && hidden("name")}
      <fieldset
        aria-label={title}
        className="grid min-w-0 gap-x-6 gap-y-2 md:grid-cols-[minmax(0,1fr)_24rem]"
      >
        <div className="flex min-w-0 items-center gap-3 md:self-end">
          <LinePhoto line={line} pictures={[...pictures, ...(listing?.pictures ?? [])]} />
          <div className="min-w-0 flex-1 text-sm">
            {line.code === "" ? (
              <div className="flex items-center gap-2 font-medium">
                {position}.{text("name", t("admin:quotes.line.namePlaceholder"))}
              </div>
            ) : (
              <>
                <p className="font-medium">{title}</p>
                <p className="text-caption text-muted">{detail}</p>
                {listing && !variant?.active && (
                  <p className="text-caption text-accent">
                    {t(
                      `admin:quotes.line.${variant ? "variantInactive" : line.variant ? "variantGone" : "variantUnchosen"}`,
                    )}
                  </p>
                )}
              </>
            )}
          </div>
          <IntentButton
            {...form.remove.getButtonProps({ name: "lines", index })}
            anchor={anchor}
            title={t("admin:quotes.line.remove")}
            aria-label={`${t("admin:quotes.line.remove")}: ${title}`}
            className="icon-button -mr-2 text-muted"
          >
            <Trash2 size={18} />
          </IntentButton>
        </div>
        <div className="grid grid-cols-2 gap-2 min-[360px]:grid-cols-[1fr_1.8fr_1.1fr_0.9fr]">
          {amount("quantity", "numeric")}
          {amount("price", "decimal")}
          {amount("discount", "decimal")}
          {amount("vat", "numeric")}
        </div>
        {listedKurus !== null && (
          <label className="flex min-h-11 cursor-pointer items-center gap-3 text-sm md:col-start-2">
            <input type="checkbox" name={`${row.name}.reprice`} onChange={() => priceRef.current?.focus()} />
            {t("admin:quotes.line.reprice", { price: formatLira(listedKurus) })}
          </label>
        )}
        {listing && <LineSelects index={index} listing={listing} line={typed} initial={initial} />}
        {fields.variant.errors && (
          <p className="col-span-full text-caption font-medium text-danger">{fields.variant.errors}</p>
        )}
        <div className="col-span-full grid grid-cols-[minmax(0,1fr)_auto] items-end gap-x-4 md:grid-cols-subgrid md:gap-x-6">
          <label className="min-w-0">
            <span className="mb-1 block text-xs text-muted">{t("admin:quotes.line.printedNote")}</span>
            <input {...input("note")} className="control" />
          </label>
          <p
            className={clsx(
              "min-w-24 py-3 text-right text-sm tabular-nums",
              totalKurus === null ? "text-muted" : "font-semibold",
            )}
          >
            {lineTotalText(totalKurus)}
          </p>
        </div>
        {costKurus !== null && <LineMargin unitKurus={costKurus} margin={margin} />}
        {LINE_FIELDS.filter(errorOf).map((field) => (
          <p
            key={field}
            id={fields[field].errorId}
            className="col-span-full text-caption font-medium text-danger"
          >
            {t(`admin:quotes.line.${field}`)}: {errorOf(field)}
          </p>
        ))}
      </fieldset>
    </li>
  );
}, isSameRow);

/** The settled line and the margin are made anew at every keystroke. */
function isSameRow(a: Props, b: Props): boolean {
  const textOf = ({ index, settled, totalKurus, margin, anchor }: Props): string =>
    JSON.stringify([index, settled, totalKurus, margin, anchor]);
  return a.listing === b.listing && a.pictures === b.pictures && textOf(a) === textOf(b);
}
