import { ArrowDown, ArrowUp, Copy, ListChecks, Trash2 } from "lucide-react";
import { memo, type ComponentProps, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { useMoney } from "~/ui/use-money";
import { areaId, PICKER_ID } from "./field-ids";
import { SmallField } from "./line-inputs";
import { StepButton } from "./step-button";
import { useWorksheetActions } from "./use-worksheet";
import { editArea, type AreaRow } from "./worksheet";

interface Props {
  area: AreaRow;
  index: number;
  isLast: boolean;
  oneKurus: number;
  allKurus: number;
}

const FIELDS = ["name", "multiplier"] as const;

export const AreaHeader = memo(function AreaHeader({
  area,
  index,
  isLast,
  oneKurus,
  allKurus,
}: Props): ReactNode {
  const money = useMoney();
  const { edit } = useWorksheetActions();
  const field = (name: (typeof FIELDS)[number], more: ComponentProps<"input">): ReactNode => (
    <SmallField id={areaId(index, name)} label={t(`admin:worksheet.area.${name}`)}>
      <input
        id={areaId(index, name)}
        name={`areas[${index}].${name}`}
        value={area[name]}
        onChange={({ target: { value } }) => edit((sheet) => editArea(sheet, area.key, { [name]: value }))}
        autoComplete="off"
        enterKeyHint="next"
        {...(area.errors[name] && {
          "aria-invalid": true,
          "aria-describedby": areaId(index, `${name}-error`),
        })}
        {...more}
      />
    </SmallField>
  );
  const button = (
    verb: "up" | "down" | "copy" | "tick" | "remove",
    icon: ReactNode,
    to: number,
    isAtEnd = false,
  ): ReactNode => (
    <StepButton
      id={areaId(index, verb)}
      step={{ type: "area", verb, index }}
      anchor={verb === "remove" && isLast ? PICKER_ID : areaId(to)}
      focus={areaId(isAtEnd ? index : to, verb === "copy" ? "name" : verb)}
      aria-disabled={isAtEnd}
      title={t(`admin:worksheet.area.${verb}`)}
      aria-label={`${t(`admin:worksheet.area.${verb}`)}: ${area.name}`}
      className="icon-button aria-disabled:opacity-35"
    >
      {icon}
    </StepButton>
  );
  return (
    <div
      id={areaId(index)}
      className="flex flex-wrap items-end gap-x-4 gap-y-1 bg-wash px-4 pt-3 pb-2 sm:px-6 md:pb-3"
    >
      <input type="hidden" name={`areas[${index}].key`} value={area.key} />
      <div className="grid grow basis-72 grid-cols-[minmax(0,1fr)_5rem] gap-2">
        {field("name", { className: "control font-semibold" })}
        {field("multiplier", { inputMode: "numeric", className: "control px-2 text-right tabular-nums" })}
      </div>
      <div className="flex grow flex-wrap items-center justify-between gap-x-2 md:grow-0 md:basis-96">
        <p className="grow text-sm font-semibold tabular-nums md:text-right">
          <span className="sr-only">{t("site:basket.subtotal")}: </span>
          {money(allKurus)}
          {oneKurus !== allKurus && (
            <span className="block text-xs font-normal text-muted">{` ${area.multiplier} × ${money(oneKurus)}`}</span>
          )}
        </p>
        <div className="-mr-2 flex text-muted">
          {button("up", <ArrowUp size={18} />, index - 1, index === 0)}
          {button("down", <ArrowDown size={18} />, index + 1, isLast)}
          {button("copy", <Copy size={18} />, index + 1)}
          {button("tick", <ListChecks size={18} />, index)}
          {button("remove", <Trash2 size={18} />, index)}
        </div>
      </div>
      {FIELDS.filter((name) => area.errors[name]).map((name) => (
        <p
          key={name}
          id={areaId(index, `${name}-error`)}
          className="w-full text-caption font-medium text-danger"
        >
          {t(`admin:worksheet.area.${name}`)}: {area.errors[name]?.[0]}
        </p>
      ))}
    </div>
  );
});
