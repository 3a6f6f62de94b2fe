import type { KeyboardEvent, ReactNode } from "react";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { Select } from "~/ui/select";
import { DiscountInput } from "./discount-input";
import { lineId } from "./field-ids";
import { areaOptions } from "./line-details";
import { SMALL_BUTTON, StepButton } from "./step-button";
import { useWorksheetActions } from "./use-worksheet";
import { editInputs, type Worksheet } from "./worksheet";

const BUTTON = buttonClass("secondary", "shrink-0 px-3 text-sm");

/** What can be done to the ticked lines. */
export function BulkTools({ sheet: { rows, areas, inputs } }: { sheet: Worksheet }): ReactNode {
  const { edit, take } = useWorksheetActions();
  const total = rows.filter(({ isTicked }) => isTicked).length;
  const anchor = lineId(
    Math.max(
      0,
      rows.findIndex(({ isTicked }) => isTicked),
    ),
  );
  const button = (verb: "discount" | "move" | "copy" | "remove", className = BUTTON): ReactNode => (
    <StepButton step={{ type: "bulk", verb }} anchor={anchor} className={className}>
      {t(`admin:worksheet.bulk.${verb}`)}
    </StepButton>
  );
  const applyOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    take({ type: "bulk", verb: "discount" });
  };
  return (
    <fieldset
      aria-label={t("admin:worksheet.bulk.start")}
      className="flex w-full min-w-0 flex-wrap gap-x-6 gap-y-2 border-b pb-3"
    >
      <div className="-my-1.5 flex w-full flex-wrap items-center">
        <p className="mr-auto text-sm font-semibold noscript:invisible">
          {t("admin:worksheet.bulk.count", { total })}
        </p>
        <StepButton step={{ type: "sheet", verb: "tickAll" }} anchor={anchor} className={SMALL_BUTTON}>
          {t(`admin:worksheet.bulk.${total === rows.length ? "untickAll" : "tickAll"}`)}
        </StepButton>
        {button("remove", SMALL_BUTTON)}
        <StepButton
          step={{ type: "sheet", verb: "deselect" }}
          anchor={anchor}
          className={`${SMALL_BUTTON} -mr-2.5 text-accent`}
        >
          {t("admin:worksheet.bulk.stop")}
        </StepButton>
      </div>
      <div className="flex grow basis-64 gap-2 *:first:grow">
        <DiscountInput
          name="bulk_discount"
          value={inputs.bulk_discount}
          onValue={(value) => edit((sheet) => editInputs(sheet, { bulk_discount: value }))}
          onKeyDown={applyOnEnter}
          aria-label={t("admin:worksheet.bulk.percent")}
          placeholder={t("admin:worksheet.bulk.placeholder")}
        />
        {button("discount")}
      </div>
      {areas.length > 0 && (
        <div className="flex min-w-0 grow basis-72 gap-2">
          <Select
            name="bulk_area"
            defaultValue={inputs.bulk_area}
            onChange={({ target: { value } }) => edit((sheet) => editInputs(sheet, { bulk_area: value }))}
            aria-label={t("admin:worksheet.bulk.area")}
            options={areaOptions(areas)}
            className="grow"
          />
          {button("move")}
          {button("copy")}
        </div>
      )}
    </fieldset>
  );
}
