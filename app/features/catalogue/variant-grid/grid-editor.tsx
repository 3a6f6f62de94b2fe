import { ChevronDown } from "lucide-react";
import { useState, type FormEvent, type ReactNode } from "react";
import { PriceConfirmation } from "~/features/catalogue/product-admin/price-confirmation";
import { useCanEdit } from "~/features/users/use-user";
import type { Baseline, FormReply } from "~/lib/forms";
import type { Picture } from "~/lib/picture";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { FormAlert, FormKey, SubmitButton } from "~/ui/forms/action-form";
import { useTypingHeld } from "~/ui/forms/use-typing-held";
import { Callout } from "~/ui/panel/callout";
import { AxisFields } from "./axis-fields";
import { hasSameAxes, isPlain, optionsAt, type Choices, type Grid } from "./grid";
import { InputError, inputProps } from "./grid-input";
import { GridTable } from "./grid-table";
import { ColumnChoices, FillFields, Tool, Unlisted } from "./grid-tools";
import { droppedRows } from "./identity";
import { PickerFields } from "./picker-fields";
import { StepContext } from "./step-button";
import { UnderpricedRows } from "./underpriced-rows";
import { useGrid } from "./use-grid";

interface Props {
  baseline: Baseline;
  choices: Choices;
  pictures: Picture[];
  reply?: FormReply;
}

export function GridEditor({ baseline, choices, pictures, reply }: Props): ReactNode {
  const { grid, stored, errors, revision, previous, take, pasteAt, undo, noteTyping } = useGrid(
    baseline,
    choices,
    reply,
  );
  const canEdit = useCanEdit();
  const holdTyping = useTypingHeld();
  const hasChoices =
    choices.finishes.length > 1 ||
    pictures.length > 1 ||
    grid.rows.some(({ cells }) => cells.finishes || cells.photo);
  const hasAxisErrors = Object.keys(errors).some(isAxisInput);
  const onInput = ({ target }: FormEvent): void => {
    if (target instanceof HTMLInputElement && target.name !== "columns") noteTyping(isAxisInput(target.name));
  };
  return (
    <StepContext value={take}>
      <FormKey />
      {/* Enter presses a form's first button, which would otherwise be one that removes something. */}
      <button disabled={!canEdit} tabIndex={-1} aria-hidden className="sr-only">
        {t("save")}
      </button>
      {grid.withCost && <input type="hidden" name="with_cost" value="on" />}
      <fieldset
        disabled={!canEdit}
        onInput={onInput}
        onBeforeInput={holdTyping}
        className="min-w-0 space-y-6 p-4 sm:p-6"
      >
        <FormAlert />
        <PriceConfirmation />
        <AxesSection grid={grid} isBusy={isPlain(stored) || !hasSameAxes(grid, stored) || hasAxisErrors}>
          <AxisFields key={revision} {...{ grid, stored, errors, hasChoices }} />
        </AxesSection>
        <PickerFields key={revision} {...{ grid, choices, pictures }} />
        <section className="space-y-3 border-t pt-6">
          <div>
            <h2 className="font-semibold">{t("admin:variants.prices")}</h2>
            <p className="text-caption text-muted">
              {t(isPlain(grid) ? "admin:variants.plainHint" : "admin:variants.pricesHint")}
            </p>
          </div>
          <div className="flex flex-wrap gap-x-6">
            <Tool key={revision} title={t("admin:variants.paste.title")} open={grid.fill.text.trim() !== ""}>
              <FillFields grid={grid} />
            </Tool>
            <Tool title={t("admin:variants.columns")}>
              <ColumnChoices key={revision} grid={grid} />
            </Tool>
          </div>
          <Unlisted grid={grid} />
          <Dropped grid={grid} stored={stored} />
          <UnderpricedRows grid={grid} finishes={choices.finishes} />
          <div
            id="grid"
            tabIndex={canEdit ? -1 : 0}
            className="relative max-h-[70dvh] scroll-pt-12 scroll-pl-44 overflow-auto border-y max-sm:-mx-4 sm:w-fit sm:max-w-full sm:rounded-lg sm:border sm:pr-2"
          >
            <GridTable
              key={revision}
              grid={grid}
              errors={errors}
              choices={hasChoices ? choices : null}
              onPaste={pasteAt}
            />
          </div>
          <div key={revision}>
            <Tool title={t("admin:products.fields.quantity_breaks")} open={grid.breaks !== ""}>
              <div className="max-w-lg">
                <label htmlFor="quantity_breaks" className="field-label">
                  {t(isPlain(grid) ? "admin:products.fields.quantity_breaks" : "admin:variants.sharedBreaks")}
                </label>
                <input
                  {...inputProps("quantity_breaks", errors)}
                  defaultValue={grid.breaks}
                  className="control"
                />
                <InputError name="quantity_breaks" errors={errors} />
                <p className="mt-1.5 text-caption text-muted">
                  {t(isPlain(grid) ? "admin:products.hints.breaks" : "admin:variants.sharedBreaksHint")}
                </p>
              </div>
            </Tool>
          </div>
        </section>
      </fieldset>
      {canEdit && (
        <div className="sticky bottom-0 z-20 flex flex-wrap items-center justify-end gap-x-4 rounded-b-xl border-t bg-surface px-4 py-3 sm:px-6">
          <output className="min-w-0 text-sm font-medium max-sm:w-full max-sm:not-empty:pb-2 sm:flex-1">
            {grid.note}
          </output>
          {previous && (
            <button type="button" onClick={undo} className="link min-h-11 text-sm">
              {t("admin:variants.undo")}
            </button>
          )}
          <SubmitButton className="max-sm:flex-1" />
        </div>
      )}
    </StepContext>
  );
}

function isAxisInput(name: string): boolean {
  return /^(axes|values)/.test(name);
}

/** Folded for an owner who comes back to change prices. */
function AxesSection({
  grid,
  isBusy,
  children,
}: {
  grid: Grid;
  isBusy: boolean;
  children: ReactNode;
}): ReactNode {
  const [wasBusy, setWasBusy] = useState(isBusy);
  if (isBusy && !wasBusy) setWasBusy(true);
  return (
    <details open={wasBusy} className="group/axes">
      <summary className="grid min-h-11 grid-cols-[1fr_auto] items-center gap-x-4">
        <h2 className="font-semibold">{t("admin:products.fields.axes")}</h2>
        <span className="flex items-center gap-1.5 text-sm font-medium hover:text-accent">
          <span className="group-open/axes:hidden">{t("admin:edit")}</span>
          <ChevronDown size={16} className="group-open/axes:rotate-180" />
        </span>
        <span className="col-span-2 text-caption text-muted group-open/axes:hidden">
          {grid.axes
            .map(({ name, values }) => `${name}: ${excerpt(values.map(({ text }) => text).join(", "), 80)}`)
            .join(" · ")}
        </span>
      </summary>
      <p className="mb-3 text-caption text-muted">{t("admin:variants.axesHint")}</p>
      {children}
    </details>
  );
}

function Dropped({ grid, stored }: { grid: Grid; stored: Grid }): ReactNode {
  const labels = droppedRows(grid, stored).map(({ at }) => optionsAt(stored.axes, at).join(" · "));
  if (labels.length === 0) return null;
  return (
    <Callout tone="attention" title={t("admin:variants.dropped.title", { total: labels.length })}>
      <p>{excerpt(labels.join(", "), 300)}</p>
      <p className="text-muted">{t("admin:variants.dropped.text")}</p>
    </Callout>
  );
}
