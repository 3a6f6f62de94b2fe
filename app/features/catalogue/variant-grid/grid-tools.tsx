import { ChevronDown } from "lucide-react";
import { use, type ReactNode } from "react";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import { Select } from "~/ui/select";
import { columnLabel, OPTIONAL_COLUMNS } from "./columns";
import { availableColumns, combinationCount, MAX_ROWS, valueScope, type Grid } from "./grid";
import { StepButton, StepContext } from "./step-button";

export function Tool({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={open} className="group/tool min-w-0 open:w-full">
      <summary className="flex min-h-11 w-fit items-center gap-1.5 text-sm font-medium hover:text-accent">
        {title}
        <ChevronDown size={16} className="group-open/tool:rotate-180" />
      </summary>
      <div className="mb-2 space-y-3 rounded-lg bg-wash p-3">{children}</div>
    </details>
  );
}

export function ColumnChoices({ grid }: { grid: Grid }): ReactNode {
  const take = use(StepContext);
  const available = availableColumns(grid);
  return (
    <div className="flex flex-wrap gap-2">
      {OPTIONAL_COLUMNS.map((column) => {
        const isShown = grid.columns.includes(column);
        if (!available.includes(column))
          return isShown && <input key={column} type="hidden" name="columns" value={column} />;
        return (
          <label key={column} className="chip cursor-pointer has-checked:border-ink">
            <input
              id={`column-${column}`}
              type="checkbox"
              name="columns"
              value={column}
              defaultChecked={isShown}
              onChange={() => take("apply", `column-${column}`)}
            />
            {columnLabel(column)}
          </label>
        );
      })}
      <StepButton step="apply" anchor="grid" className={buttonClass("secondary", "scripted:hidden")}>
        {t("admin:variants.showColumns")}
      </StepButton>
      <p className="w-full text-caption text-muted">{t("admin:variants.columnsHint")}</p>
    </div>
  );
}

export function FillFields({ grid }: { grid: Grid }): ReactNode {
  const { axes, fill } = grid;
  const scopes = axes.flatMap(({ values }, axis) =>
    values.length > 1
      ? values.map(({ text }, place) => ({ value: valueScope(axes, axis, place), label: text }))
      : [],
  );
  return (
    <>
      <div className="grid max-w-lg grid-cols-2 gap-3">
        <div>
          <label htmlFor="fill_column" className="field-label">
            {t("admin:variants.paste.column")}
          </label>
          <Select
            id="fill_column"
            name="fill_column"
            defaultValue={fill.column}
            options={availableColumns(grid).map((column) => ({ value: column, label: columnLabel(column) }))}
          />
        </div>
        <div>
          <label htmlFor="fill_scope" className="field-label">
            {t("admin:variants.paste.scope")}
          </label>
          <Select
            id="fill_scope"
            name="fill_scope"
            defaultValue={fill.scope}
            options={[{ value: "", label: t("admin:variants.all") }, ...scopes]}
          />
        </div>
      </div>
      <div>
        <label htmlFor="fill_text" className="field-label">
          {t("admin:variants.paste.text")}
        </label>
        <textarea
          id="fill_text"
          name="fill_text"
          rows={4}
          defaultValue={fill.text}
          aria-describedby="fill_hint"
          className="control block py-2.5"
        />
        <p id="fill_hint" className="mt-1.5 text-caption text-muted">
          {t("admin:variants.paste.hint")}
        </p>
      </div>
      <StepButton step="apply" anchor="grid" className={buttonClass("secondary")}>
        {t("admin:variants.paste.apply")}
      </StepButton>
    </>
  );
}

/** Nothing, while all the combinations can be listed. */
export function Unlisted({ grid: { axes } }: { grid: Grid }): ReactNode {
  const total = combinationCount(axes);
  if (total <= MAX_ROWS) return null;
  return (
    <Callout
      tone="info"
      title={t("admin:variants.unlisted.title", { total: formatNumber(total), max: MAX_ROWS })}
    >
      <p>{t("admin:variants.unlisted.text")}</p>
      <div className="flex flex-wrap gap-2">
        {axes.map(({ name, values }, axis) =>
          values.length === 0 ? (
            <input key={axis} type="hidden" name="new_row" value="0" />
          ) : (
            <Select
              key={axis}
              name="new_row"
              aria-label={name || t("admin:variants.axis", { number: axis + 1 })}
              options={values.map(({ text }, place) => ({ value: String(place), label: text }))}
            />
          ),
        )}
        <StepButton step="add-row" anchor="grid" className={buttonClass("secondary")}>
          {t("admin:variants.unlisted.add")}
        </StepButton>
      </div>
    </Callout>
  );
}
