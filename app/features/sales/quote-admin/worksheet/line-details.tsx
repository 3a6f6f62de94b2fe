import { ArrowDown, ArrowUp, Copy, ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { UNITS } from "~/features/sales/quotes/units";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { RefreshButton } from "~/ui/forms/intent-button";
import { Select, type SelectOption } from "~/ui/select";
import { inOpenLine, lineId } from "./field-ids";
import { SmallField, useLineInput } from "./line-inputs";
import { LinePhotoField } from "./line-photo-field";
import { shiftLine } from "./line-steps";
import { SMALL_BUTTON, StepButton } from "./step-button";
import { moveOpenLine } from "./steps";
import { useWorksheetActions } from "./use-worksheet";
import type { AreaRow, Row, Worksheet } from "./worksheet";

/** Where the open line stands, and where it can go. */
export interface Place {
  areas: AreaRow[];
  isFirstInArea: boolean;
  /** Its index after a step up and after a step down. */
  up: number;
  down: number;
}

export function placeOf(sheet: Worksheet, row: Row, index: number): Place {
  return {
    areas: sheet.areas,
    isFirstInArea: sheet.rows[index - 1]?.line.area !== row.line.area,
    up: shiftLine(sheet, row, -1).rows.indexOf(row),
    down: shiftLine(sheet, row, 1).rows.indexOf(row),
  };
}

export function areaOptions(areas: AreaRow[]): SelectOption[] {
  return [
    ...areas.map(({ key, name }) => ({ value: key, label: name })),
    { value: "", label: t("admin:worksheet.area.none") },
  ];
}

interface Props {
  row: Row;
  index: number;
  place: Place;
  picture?: Picture;
}

export function LineDetails({ row, index, place, picture }: Props): ReactNode {
  const { edit } = useWorksheetActions();
  const input = useLineInput(row, index);
  const field = (name: "unit" | "role" | "dimensions" | "description"): { id: string; label: string } => ({
    id: lineId(index, name),
    label: t(`admin:quotes.line.${name}`),
  });
  const roles = place.isFirstInArea
    ? (["required", "optional"] as const)
    : (["required", "optional", "alternative"] as const);
  return (
    <div className="col-span-full mt-2 grid gap-3 rounded-lg border bg-page p-3 *:min-w-0 sm:grid-cols-2 sm:p-4">
      <SmallField {...field("unit")}>
        <Select
          {...input("unit")}
          options={UNITS.map((unit) => ({
            value: unit === "piece" ? "" : unit,
            label: t(`admin:worksheet.units.${unit}`),
          }))}
        />
      </SmallField>
      <SmallField {...field("role")}>
        <Select
          {...input("role")}
          options={roles.map((role) => ({
            value: role === "required" ? "" : role,
            label: t(`admin:worksheet.roles.${role}`),
          }))}
        />
        {row.line.role && <p className="mt-1 text-xs text-muted">{t("admin:worksheet.optionHint")}</p>}
      </SmallField>
      <SmallField {...field("dimensions")}>
        <input
          {...input("dimensions")}
          placeholder={t("admin:worksheet.dimensionsPlaceholder")}
          className="control"
        />
      </SmallField>
      {place.areas.length > 0 && row.line.role !== "alternative" && (
        <SmallField id={lineId(index, "area")} label={t("admin:worksheet.area.one")}>
          <Select
            id={lineId(index, "area")}
            name="move_to"
            value={row.line.area}
            onChange={({ target: { value } }) =>
              edit((sheet) => moveOpenLine(sheet, value), inOpenLine("area"))
            }
            options={areaOptions(place.areas)}
          />
        </SmallField>
      )}
      <SmallField {...field("description")} className="col-span-full">
        <textarea {...input("description")} rows={2} className="control block py-2" />
      </SmallField>
      {row.line.code === "" && <LinePhotoField row={row} index={index} hasPhoto={picture !== undefined} />}
      <DetailButtons index={index} place={place} />
    </div>
  );
}

function DetailButtons({ index, place }: Pick<Props, "index" | "place">): ReactNode {
  const shift = (verb: "up" | "down", icon: ReactNode): ReactNode => (
    <StepButton
      id={lineId(index, verb)}
      step={{ type: "line", verb, index }}
      anchor={lineId(place[verb])}
      focus={inOpenLine(verb)}
      // Not disabled, which would drop the focus when the line reaches the end.
      aria-disabled={place[verb] === index}
      className={`${SMALL_BUTTON} aria-disabled:opacity-35`}
    >
      {icon}
      {t(verb === "up" ? "admin:moveUp" : "admin:moveDown")}
    </StepButton>
  );
  return (
    <div className="col-span-full -mx-1 -mb-1 flex flex-wrap">
      {shift("up", <ArrowUp size={16} />)}
      {shift("down", <ArrowDown size={16} />)}
      <StepButton
        step={{ type: "line", verb: "copy", index }}
        anchor={lineId(index)}
        focus={inOpenLine("quantity")}
        className={SMALL_BUTTON}
      >
        <Copy size={16} />
        {t("admin:worksheet.copy")}
      </StepButton>
      <StepButton
        step={{ type: "line", verb: "tick", index }}
        anchor={lineId(index)}
        focus={lineId(index, "toggle")}
        className={SMALL_BUTTON}
      >
        <ListChecks size={16} />
        {t("admin:worksheet.bulk.start")}
      </StepButton>
      <RefreshButton
        anchor={lineId(index)}
        className={buttonClass("secondary", "ml-auto px-3 text-sm scripted:hidden")}
      >
        {t("admin:worksheet.apply")}
      </RefreshButton>
    </div>
  );
}
