import { ListChecks, Plus } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Listings } from "~/features/sales/quote-admin/listing";
import type { Margins } from "~/features/sales/quote-admin/margins";
import type { Settled, SettledLine } from "~/features/sales/quote-admin/settled-lines";
import { splitFinish, typedMultiplier } from "~/features/sales/quote-admin/typed-lines";
import type { Section } from "~/features/sales/quotes/areas";
import { totalQuantity } from "~/features/sales/quotes/quantities";
import { areaSums, type Totals } from "~/features/sales/quotes/totals";
import { groupBy } from "~/lib/collections";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { useBoundField } from "~/ui/forms/fields";
import { useMoney } from "~/ui/use-money";
import { AreaHeader } from "./area-header";
import { PICKER_ID, SEARCH_ID } from "./field-ids";
import { placeOf } from "./line-details";
import { LineRow } from "./line-row";
import { SMALL_BUTTON, StepButton } from "./step-button";
import type { Step } from "./steps";

/** A quote with more lines than this folds them on a phone. */
const SHORT_QUOTE = 5;

interface Props extends Settled {
  listings: Listings;
  pictures: Map<string | null, Picture>;
  totals: Totals;
  margins: Margins;
  /** The ways to add lines. They stand under the area that is being filled. */
  children: ReactNode;
}

export function LinesCard({ sheet, lines, listings, pictures, totals, margins, children }: Props): ReactNode {
  const money = useMoney();
  const { areas, open, target, isSelecting } = sheet;
  const errors = [useBoundField("lines").field.errors, useBoundField("areas").field.errors].flatMap(
    (each) => each ?? [],
  );
  const isLong = lines.length > SHORT_QUOTE;
  const linesIn = groupBy(
    lines.map((line, index) => ({ line, index })),
    ({ line }) => line.area,
  );
  const sectionOf = (key: string, multiplier: number): Section<SettledLine> => ({
    name: key,
    multiplier,
    lines: linesIn(key),
  });

  const body = (key: string, step: Step): ReactNode => (
    <>
      <ol className="divide-y border-b empty:hidden">
        {linesIn(key).map(({ line, index }) => (
          <LineRow
            key={line.row.key}
            row={line.row}
            index={index}
            totalKurus={totals.lineKurus[index] ?? null}
            listedKurus={line.listedKurus}
            allRooms={line.multiplier > 1 ? totalQuantity(line) : null}
            allKurus={line.unitKurus === null ? null : (totals.lineKurus[index] ?? 0) * line.multiplier}
            listing={listings[line.productId ?? 0]}
            picture={pictures.get(splitFinish(line.row.line.finish).photoId)}
            isLast={index === lines.length - 1}
            isCompact={isLong}
            isSelecting={isSelecting}
            place={line.row.key === open ? placeOf(sheet, line.row, index) : undefined}
            unitCostKurus={line.costKurus}
            netKurus={margins.lines[index]?.netKurus}
            costKurus={margins.lines[index]?.costKurus}
          />
        ))}
      </ol>
      {key === target ? (
        <div id={PICKER_ID} className="p-4 sm:px-6 sm:pb-6 noscript:scroll-mt-40">
          {children}
        </div>
      ) : (
        <StepButton
          step={step}
          anchor={PICKER_ID}
          focus={SEARCH_ID}
          className={`${SMALL_BUTTON} m-1.5 sm:mx-3.5`}
        >
          <Plus size={16} />
          {t("admin:worksheet.area.fill")}
        </StepButton>
      )}
    </>
  );

  return (
    <section className="card">
      <ScreenState
        target={target}
        open={sheet.rows.findIndex(({ key }) => key === open)}
        isSelecting={isSelecting}
      />
      <div className="flex items-center justify-between gap-4 border-b p-4 sm:px-6">
        <div>
          <h2 className="font-semibold">{t("admin:quotes.fields.lines")}</h2>
          {errors.map((error) => (
            <p key={error} className="text-caption font-medium text-danger">
              {error}
            </p>
          ))}
          {lines.length === 0 && (
            <p className="text-caption text-muted">{t("admin:quotes.editor.noLines")}</p>
          )}
          {areas.length > 0 && <p className="text-caption text-muted">{t("admin:worksheet.area.hint")}</p>}
        </div>
        {isLong && !isSelecting && (
          <StepButton
            step={{ type: "sheet", verb: "select" }}
            anchor="line-0"
            className={`${SMALL_BUTTON} -my-2.5 -mr-2.5 shrink-0`}
          >
            <ListChecks size={16} />
            {t("admin:worksheet.bulk.start")}
          </StepButton>
        )}
      </div>
      {areas.map((area, index) => (
        <fieldset key={area.key} aria-label={area.name} className="min-w-0">
          <AreaHeader
            area={area}
            index={index}
            isLast={index === areas.length - 1}
            {...areaSums(sectionOf(area.key, typedMultiplier(area)), totals)}
          />
          {body(area.key, { type: "area", verb: "target", index })}
        </fieldset>
      ))}
      <fieldset
        aria-label={areas.length > 0 ? t("admin:worksheet.area.none") : undefined}
        className="min-w-0"
      >
        {areas.length > 0 && (
          <p className="flex justify-between gap-4 bg-wash px-4 py-3 text-sm font-semibold tabular-nums sm:px-6">
            <span>{t("admin:worksheet.area.none")}</span>
            {linesIn("").length > 0 && money(areaSums(sectionOf("", 1), totals).allKurus)}
          </p>
        )}
        {body("", { type: "sheet", verb: "targetNone" })}
      </fieldset>
    </section>
  );
}

/** What the screen has open, so that it comes back so from the server. */
const ScreenState = memo(function ScreenState({
  target,
  open,
  isSelecting,
}: {
  target: string;
  open: number;
  isSelecting: boolean;
}): ReactNode {
  return (
    <>
      <input type="hidden" name="target" value={target} />
      <input type="hidden" name="open" value={open < 0 ? "" : open} />
      <input type="hidden" name="selecting" value={isSelecting ? "on" : ""} />
    </>
  );
});
