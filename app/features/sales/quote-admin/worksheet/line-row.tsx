import { clsx } from "clsx";
import { ChevronDown, Trash2 } from "lucide-react";
import { memo, use, useState, type ReactNode } from "react";
import { lineTotalText } from "~/features/sales/quote-admin/line-parts";
import { variantOf, type Listing } from "~/features/sales/quote-admin/listing";
import { LineMargin } from "~/features/sales/quote-admin/margin-parts";
import { HIDDEN_FIELDS, splitFinish, unitOf, type TypedLine } from "~/features/sales/quote-admin/typed-lines";
import { lineDetail } from "~/features/sales/quotes/quote";
import { SIGNS } from "~/lib/currency";
import { formatNumber } from "~/lib/numbers";
import type { Picture } from "~/lib/picture";
import { splitCurrency } from "~/lib/typed-money";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Thumbnail } from "~/ui/picture";
import { CurrencyContext, useMoney } from "~/ui/use-money";
import { lineId, PICKER_ID } from "./field-ids";
import { LineDetails, type Place } from "./line-details";
import { LineAmounts, LineErrors, useLineInput } from "./line-inputs";
import { LineSelects } from "./line-selects";
import { StepButton } from "./step-button";
import { useWorksheetActions } from "./use-worksheet";
import type { Row } from "./worksheet";

interface FieldsProps {
  row: Row;
  index: number;
  /** For one room. */
  totalKurus: number | null;
  listedKurus: number | null;
  /** In all its area's rooms, where they are several. */
  allRooms: number | null;
  allKurus: number | null;
  listing?: Listing;
  picture?: Picture;
  isLast: boolean;
  /** On a phone it shows no inputs until it is opened. */
  isCompact: boolean;
  isSelecting: boolean;
  /** Given to the open line. */
  place?: Place;
}

interface Props extends FieldsProps {
  unitCostKurus: number | null;
  /** The margin's figures, which are apart so that they compare by value. */
  netKurus?: number;
  costKurus?: number;
}

/** Memoised twice: a keystroke redraws its own line, and of the others at most their share of the overall discount. */
export const LineRow = memo(function LineRow({
  unitCostKurus,
  netKurus,
  costKurus,
  ...props
}: Props): ReactNode {
  const { row, index, place } = props;
  // Once a line is unfolded for its missing price, typing the price must not fold it.
  const [wasUnpriced] = useState(row.line.price === "");
  const isFolded = props.isCompact && !place && !wasUnpriced && !Object.values(row.errors).some(Boolean);
  const margin = netKurus === undefined || costKurus === undefined ? null : { netKurus, costKurus };
  return (
    <li
      id={lineId(index)}
      className={clsx(
        "px-4 sm:px-6",
        isFolded ? "py-2 md:py-4" : "py-4",
        row.isTicked && "bg-accent/5",
        row.line.role === "alternative" && "shadow-[inset_3px_0_var(--color-field)]",
      )}
    >
      <fieldset
        aria-label={titleOf(row.line, index)}
        className={clsx(
          "relative grid min-w-0 grid-cols-1 gap-y-2 md:grid-cols-[minmax(0,1fr)_22rem_2.25rem] md:gap-x-4",
          isFolded && "max-md:*:not-data-summary:hidden",
        )}
      >
        <LineFields {...props} isCompact={isFolded} />
        {unitCostKurus !== null && <LineMargin unitKurus={unitCostKurus} margin={margin} />}
      </fieldset>
    </li>
  );
});

const LineFields = memo(function LineFields(props: FieldsProps): ReactNode {
  const money = useMoney();
  const { row, index, totalKurus, listedKurus, allRooms, allKurus, listing, picture, place } = props;
  const { line } = row;
  const input = useLineInput(row, index);
  const hidden = (field: keyof TypedLine): ReactNode => (
    <input key={field} type="hidden" name={`lines[${index}].${field}`} value={line[field]} />
  );
  const folded = place ? [] : (["unit", "role", "dimensions", "description"] as const);
  return (
    <>
      {HIDDEN_FIELDS.filter((field) => field !== "domestic_vat" || line[field] !== "").map(hidden)}
      {folded.filter((field) => line[field] !== "").map(hidden)}
      {line.code !== "" && hidden("name")}
      <LineTitle {...props} />
      <LineAmounts row={row} index={index} listedKurus={listedKurus} />
      {listing && <LineSelects row={row} index={index} listing={listing} />}
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-x-4 md:col-span-2 md:col-start-1 md:grid-cols-subgrid">
        <label className="min-w-0">
          <span className="mb-1 block text-xs text-muted">{t("admin:quotes.line.printedNote")}</span>
          <input {...input("note")} className="control" />
        </label>
        <p className="flex min-h-11 min-w-24 flex-col justify-center text-right text-sm tabular-nums">
          <span className={totalKurus === null || line.role ? "text-muted" : "font-semibold"}>
            {lineTotalText(totalKurus, money)}
          </span>
          {allRooms !== null && (
            <span className="text-xs text-muted">
              {t("admin:worksheet.allRooms", {
                quantity: formatNumber(allRooms),
                unit: t(`lineUnits.${unitOf(line)}`),
              })}
              {allKurus !== null && (
                <span className="max-md:block">
                  <span className="max-md:hidden"> · </span>
                  {money(allKurus)}
                </span>
              )}
            </span>
          )}
        </p>
      </div>
      <LineButtons {...props} />
      <LineErrors row={row} index={index} />
      {place && <LineDetails row={row} index={index} place={place} picture={picture} />}
    </>
  );
});

function LineTitle({
  row,
  index,
  listing,
  picture,
  totalKurus,
  isCompact,
  isSelecting,
}: FieldsProps): ReactNode {
  const currency = use(CurrencyContext);
  const money = useMoney();
  const { line } = row;
  const input = useLineInput(row, index);
  const { take } = useWorksheetActions();
  const variant = variantOf(listing, line);
  const { finish } = splitFinish(line.finish);
  const detail = lineDetail({
    code: line.code,
    variant: variant ? "" : line.variant,
    finish: listing?.finishes.length ? "" : finish,
  });
  const title = titleOf(line, index);
  return (
    <div
      data-summary
      className={clsx(
        "flex min-w-0 items-center gap-3 md:self-end",
        isCompact ? "max-md:pr-9" : "max-md:pr-20",
      )}
    >
      {isSelecting && (
        <label className="relative z-10 -mx-3 flex size-11 shrink-0 cursor-pointer items-center justify-center">
          <input
            type="checkbox"
            name="ticked"
            value={index}
            checked={row.isTicked}
            onChange={() => take({ type: "line", verb: "tick", index })}
            aria-label={`${t("admin:worksheet.bulk.tick")}: ${title}`}
          />
        </label>
      )}
      {(line.code !== "" || picture) && (
        <Thumbnail
          picture={picture ?? null}
          className={clsx("size-12 self-start", isSelecting && "max-[360px]:hidden")}
        />
      )}
      <div className="min-w-0 flex-1 text-sm">
        {line.code === "" ? (
          <div className="relative z-10 flex items-center gap-2 font-medium">
            {index + 1}.
            <input
              {...input("name")}
              aria-label={t("admin:quotes.line.name")}
              placeholder={t("admin:quotes.line.namePlaceholder")}
              className="control"
            />
          </div>
        ) : (
          <>
            <p className="font-medium">{title}</p>
            <p className={clsx("text-caption text-muted", isCompact && "max-md:hidden")}>{detail}</p>
            {isCompact && (
              <p className="line-clamp-2 text-caption text-muted md:hidden">
                {lineDetail({ ...line, finish })}
              </p>
            )}
            {listing && !variant?.active && (
              <p className="text-caption text-accent">
                {t(
                  `admin:quotes.line.${variant ? "variantInactive" : line.variant ? "variantGone" : "variantUnchosen"}`,
                )}
              </p>
            )}
          </>
        )}
        {isCompact && (
          <p className="flex flex-wrap justify-between gap-x-2 text-caption tabular-nums md:hidden">
            <span>
              {line.quantity} {t(`lineUnits.${unitOf(line)}`)}
              {line.price && ` × ${splitCurrency(line.price).currency ? "" : SIGNS[currency]}${line.price}`}
              {line.discount && ` · %${line.discount}`}
            </span>
            <span
              className={clsx("ml-auto", totalKurus === null || line.role ? "text-muted" : "font-semibold")}
            >
              {lineTotalText(totalKurus, money)}
            </span>
          </p>
        )}
        {(line.role === "optional" || line.role === "alternative") && (
          <p className="mt-1">
            <Badge tone="accent">{t(`admin:worksheet.badges.${line.role}`)}</Badge>
          </p>
        )}
      </div>
    </div>
  );
}

/** After the inputs, so that Tab goes through those first. */
function LineButtons({ row, index, isLast, isCompact, place }: FieldsProps): ReactNode {
  const title = titleOf(row.line, index);
  const nearest = isLast ? index - 1 : index;
  return (
    <div
      data-summary
      className={clsx(
        "absolute top-0 -right-2 flex text-muted md:top-5 md:flex-col-reverse",
        isCompact && "max-md:bottom-0 max-md:left-0 max-md:justify-end",
      )}
    >
      <StepButton
        step={{ type: "line", verb: "remove", index }}
        anchor={isLast ? PICKER_ID : lineId(index)}
        focus={nearest < 0 ? undefined : lineId(nearest, "toggle")}
        title={t("admin:quotes.line.remove")}
        aria-label={`${t("admin:quotes.line.remove")}: ${title}`}
        className={clsx("icon-button", isCompact && "max-md:hidden")}
      >
        <Trash2 size={18} />
      </StepButton>
      <StepButton
        id={lineId(index, "toggle")}
        step={{ type: "line", verb: "toggle", index }}
        anchor={lineId(index)}
        focus={lineId(index, "toggle")}
        aria-expanded={place !== undefined}
        title={t("admin:worksheet.more")}
        aria-label={`${t("admin:worksheet.more")}: ${title}`}
        // The whole of a folded line opens it.
        className={clsx("icon-button", isCompact && "max-md:after:absolute max-md:after:inset-0")}
      >
        <ChevronDown size={18} className={clsx(place && "rotate-180")} />
      </StepButton>
    </div>
  );
}

function titleOf({ name }: TypedLine, index: number): string {
  return `${index + 1}. ${name || t("admin:quotes.line.free")}`;
}
