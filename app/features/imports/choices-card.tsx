import { ChevronDown, RefreshCw } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useLocation } from "react-router";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Select, type SelectOption } from "~/ui/select";
import { needsPriceKind, PRICE_KINDS, type Review } from "./review";

const FEW_COLUMNS = 8;

interface Props {
  review: Review;
  columnOptions: SelectOption[];
}

/** How the file is read. Its button comes first in the form, so Enter previews and never applies. */
export function ChoicesCard({ review, columnOptions }: Props): ReactNode {
  const { sheetNames, sheetName, grossNotice, choices, format } = review;
  const prices = choices.prices ?? (grossNotice ? null : "net");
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
      <div>
        <fieldset className="min-w-0">
          <legend className="mb-2 font-semibold">{t("admin:imports.choices.prices")}</legend>
          <div className="flex flex-wrap gap-2">
            {PRICE_KINDS.map((kind) => (
              <label key={kind} className="chip cursor-pointer has-checked:border-ink">
                <input
                  type="radio"
                  name="prices"
                  value={kind}
                  defaultChecked={kind === prices}
                  required={needsPriceKind(review) && !review.problem}
                  className="size-4 accent-accent"
                />
                {t(`admin:imports.choices.${kind}`)}
              </label>
            ))}
          </div>
          <p className="mt-2 text-caption text-muted">{t("admin:imports.choices.pricesHint")}</p>
        </fieldset>
      </div>
      {format === "csv" || format === "xlsx" ? (
        <ColumnChoices review={review} columnOptions={columnOptions} />
      ) : (
        <p className="text-sm">{t(`admin:imports.choices.${format}`)}</p>
      )}
      <div>
        <Button
          name="intent"
          value="preview"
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

function ColumnChoices({ review: { titles, problem }, columnOptions }: Props): ReactNode {
  // Only as the page opens: folding later would move the list that is being read.
  const [isBrowsingLists] = useState(useLocation().search !== "");
  const options = [{ value: "", label: t("admin:imports.choices.ignore") }, ...columnOptions];
  const filled = titles.filter(({ title, examples }) => title !== "" || examples.length > 0);
  const read = titles.filter(({ column }) => column).length;
  return (
    <details open={Boolean(problem) || (filled.length <= FEW_COLUMNS && !isBrowsingLists)} className="group">
      <summary className="flex items-center justify-between gap-3">
        <span>
          <span className="block font-semibold">{t("admin:imports.choices.columns")}</span>
          <span className="block text-caption text-muted">
            {t("admin:imports.choices.columnCount", { read, total: filled.length })}
          </span>
        </span>
        <ChevronDown size={18} className="group-open:rotate-180" />
      </summary>
      {titles.map((entry, index) =>
        filled.includes(entry) ? (
          <div key={index} className="mt-3 grid grid-cols-2 items-center gap-3 text-sm">
            <div className="min-w-0">
              <label htmlFor={`column-${index}`} className="font-medium">
                {entry.title || t("admin:imports.choices.untitled", { number: index + 1 })}
              </label>
              <p id={`examples-${index}`} className="line-clamp-2 text-caption text-muted">
                {entry.examples.join(" · ")}
              </p>
            </div>
            <Select
              id={`column-${index}`}
              name="column"
              aria-describedby={`examples-${index}`}
              defaultValue={entry.column ?? ""}
              options={options}
            />
          </div>
        ) : (
          <input key={index} type="hidden" name="column" value={entry.column ?? ""} />
        ),
      )}
    </details>
  );
}
