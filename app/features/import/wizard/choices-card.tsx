import { RefreshCw } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useLocation } from "react-router";
import { LONE_KINDS } from "~/features/import/spreadsheet/lone-rows";
import type { SheetTitle } from "~/features/import/spreadsheet/read.server";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Select, type SelectOption } from "~/ui/select";
import { ChoiceRow, Fold, Radios } from "./choice-controls";
import { needsPriceKind, PRICE_KINDS, type Review } from "./review";

const FEW = 8;

interface Props {
  review: Review;
  columnOptions: SelectOption[];
}

export function ChoicesCard({ review, columnOptions }: Props): ReactNode {
  const { sheetNames, sheetName, vatQuestion, choices, format, titles } = review;
  // Read only on mount: collapsing the card later would shift the list that the user is reading.
  const [isBrowsingLists] = useState(useLocation().search !== "");
  const flagTitle = titles.find(({ column }) => column === "vatIncluded")?.title;
  return (
    <section aria-label={t("admin:imports.choices.title")} className="card min-w-0 divide-y *:p-4">
      {sheetNames.length > 1 && (
        <div>
          <label htmlFor="sheet" className="mb-1.5 block font-semibold">
            {t("admin:imports.choices.sheet")}
          </label>
          <Select
            id="sheet"
            name="sheet"
            defaultValue={sheetName ?? undefined}
            options={sheetNames.map((name) => ({ value: name, label: name }))}
          />
        </div>
      )}
      {flagTitle !== undefined && !vatQuestion ? (
        <p className="text-sm">{t("admin:imports.choices.pricesByRow", { title: flagTitle })}</p>
      ) : (
        <div>
          <Radios
            name="prices"
            legend={t("admin:imports.choices.prices")}
            options={PRICE_KINDS.map((value) => ({ value, label: t(`admin:imports.choices.${value}`) }))}
            chosen={choices.prices ?? (vatQuestion ? undefined : "net")}
            required={needsPriceKind(review) && !review.problem}
            hint={t("admin:imports.choices.pricesHint")}
          />
        </div>
      )}
      {format === "csv" || format === "xlsx" ? (
        <ColumnChoices review={review} columnOptions={columnOptions} isFolded={isBrowsingLists} />
      ) : (
        <div>
          <p className="text-sm">{t(`admin:imports.choices.${format}`)}</p>
          {titles.map((entry, index) => (
            <input key={index} type="hidden" name="column" value={roleOf(entry)} />
          ))}
        </div>
      )}
      {review.loneRows.length > 0 && <LoneRowChoices review={review} isFolded={isBrowsingLists} />}
      <div>
        <Button
          name="intent"
          value="preview"
          formNoValidate={!needsPriceKind(review)}
          variant={review.problem || needsPriceKind(review) ? "primary" : "secondary"}
          className="w-full"
        >
          <RefreshCw size={16} />
          {t("admin:imports.choices.refresh")}
        </Button>
      </div>
    </section>
  );
}

/** Blank for a specification, whose tick decides whether it is read. */
function roleOf({ column }: SheetTitle): string {
  return column === "specifications" ? "" : (column ?? "");
}

function ColumnChoices({ review, columnOptions, isFolded }: Props & { isFolded: boolean }): ReactNode {
  const { titles, problem, isRemembered } = review;
  const filled = titles.filter(({ title, examples }) => title !== "" || examples.length > 0);
  const read = titles.filter(({ column }) => column).length;
  return (
    <Fold
      title={t("admin:imports.choices.columns")}
      summary={t(`admin:imports.choices.${isRemembered ? "rememberedCount" : "columnCount"}`, {
        read,
        total: filled.length,
      })}
      isOpen={Boolean(problem) || (filled.length <= FEW && !isFolded)}
    >
      {titles.map((entry, index) =>
        filled.includes(entry) ? (
          <ChoiceRow
            key={index}
            id={`column-${index}`}
            label={entry.title || t("admin:imports.choices.untitled", { number: index + 1 })}
            hint={[...(entry.isHidden ? [t("admin:imports.choices.hidden")] : []), ...entry.examples].join(
              " · ",
            )}
            name="column"
            defaultValue={roleOf(entry)}
            options={[
              {
                value: "",
                label: t(
                  `admin:imports.choices.${entry.column === "specifications" ? "specification" : "ignore"}`,
                ),
              },
              ...columnOptions,
            ]}
          />
        ) : (
          <input key={index} type="hidden" name="column" value={roleOf(entry)} />
        ),
      )}
    </Fold>
  );
}

function LoneRowChoices({ review, isFolded }: { review: Review; isFolded: boolean }): ReactNode {
  const { loneRows } = review;
  const headings = loneRows.filter(({ kind }) => kind === "heading").map(({ text }) => text);
  const options = LONE_KINDS.map((value) => ({ value, label: t(`admin:imports.loneRows.${value}`) }));
  const needsLook = loneRows.some(({ kind }) => kind !== "note");
  return (
    <Fold
      title={t("admin:imports.loneRows.title")}
      summary={
        headings.length > 0
          ? t("admin:imports.loneRows.found", { total: headings.length, names: headings.join(", ") })
          : t("admin:imports.loneRows.none")
      }
      isOpen={needsLook && loneRows.length <= FEW && !isFolded}
    >
      <p className="mt-3 text-caption text-muted">{t("admin:imports.loneRows.hint")}</p>
      {loneRows.map(({ row, text, kind }) => (
        <ChoiceRow
          key={row}
          id={`row-${row}`}
          label={text}
          hint={t("admin:imports.row", { row })}
          name={`row_kind.${row}`}
          defaultValue={kind}
          options={options}
        />
      ))}
    </Fold>
  );
}
