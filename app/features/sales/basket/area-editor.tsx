import { ArrowDown, ArrowUp, ChevronDown, LayoutGrid, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_AREA_NAME_LENGTH, type Area } from "~/features/sales/quotes/areas";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Select } from "~/ui/select";
import {
  areaAnchor,
  BLANK_AREA,
  stepButton,
  type AreaEdit,
  type AreaStep,
  type TypedArea,
} from "./area-edits";
import { areaTitle, spareName } from "./area-names";
import { AreaHeading } from "./area-parts";

const ACTION = "link inline-flex min-h-11 items-center gap-1.5 text-sm";

interface Props {
  areas: Area[];
  /** What was typed and refused, without JavaScript. */
  refused?: AreaEdit[];
}

function AreaFields({
  shown,
  refused,
  children,
}: {
  shown: TypedArea;
  refused?: AreaEdit;
  children: ReactNode;
}): ReactNode {
  const typed = refused?.typed ?? shown;
  const subject = shown.name && `: ${shown.name}`;
  const nameLabel = t(shown.name ? "areas:name" : "areas:newName");
  return (
    <div className="flex flex-wrap items-end gap-2">
      <input type="hidden" name="area_shown" value={new URLSearchParams({ ...shown }).toString()} />
      <label className="min-w-0 grow basis-36">
        <span className="field-label">{nameLabel}</span>
        <input
          name="area_name"
          defaultValue={typed.name}
          aria-label={nameLabel + subject}
          placeholder={t("areas:namePlaceholder")}
          maxLength={MAX_AREA_NAME_LENGTH}
          autoComplete="off"
          className="control"
        />
      </label>
      <label className="w-22">
        <span className="field-label">{t("areas:multiplier")}</span>
        <input
          name="area_multiplier"
          defaultValue={typed.multiplier}
          aria-label={t("areas:multiplier") + subject}
          inputMode="numeric"
          autoComplete="off"
          className="control"
        />
      </label>
      {children}
    </div>
  );
}

/** Until there is an area, this is all that a buyer sees of them. */
export function NewArea({ areas, refused }: Props): ReactNode {
  const edit = refused?.find(({ shown }) => !shown.name);
  const isFirst = areas.length === 0;
  return (
    <details key={areas.length} open={edit ? true : undefined} className={isFirst ? undefined : "mt-6"}>
      <summary className={`${ACTION} ${isFirst ? "text-muted" : "font-medium"}`}>
        {isFirst ? <LayoutGrid size={16} /> : <Plus size={16} />}
        {t(isFirst ? "areas:start" : "areas:another")}
      </summary>
      <div className="card grid gap-3 p-4">
        {isFirst && <p className="text-sm text-muted">{t("areas:startText")}</p>}
        <AreaFields shown={BLANK_AREA} refused={edit}>
          <Button name="add_area" variant="secondary" className="max-sm:w-full">
            {t("areas:create")}
          </Button>
        </AreaFields>
      </div>
    </details>
  );
}

export function AreaHeader({
  areas,
  area,
  hasLines,
  refused,
}: Props & { area: Area; hasLines: boolean }): ReactNode {
  const { name, multiplier } = area;
  const index = areas.findIndex((other) => other.name === name);
  const edit = refused?.find(({ shown }) => shown.name === name);
  const action = (act: AreaStep["act"], label: string, to?: string): ReactNode => (
    <button {...stepButton(act, name, to)} aria-label={`${label}: ${name}`} className={ACTION}>
      {label}
    </button>
  );
  const arrow = (label: string, to: number, icon: ReactNode): ReactNode => (
    <button
      {...stepButton("place", name, String(to))}
      title={label}
      aria-label={`${label}: ${name}`}
      disabled={!areas[to]}
      className="icon-button"
    >
      {icon}
    </button>
  );
  return (
    <div className="relative">
      <div className="flex min-h-11 items-center pr-24">
        <AreaHeading name={name} multiplier={multiplier} />
      </div>
      <details open={edit ? true : undefined} className="group">
        <summary
          aria-label={`${t("areas:edit")}: ${name}`}
          className="absolute top-0 right-0 flex min-h-11 items-center gap-1 text-sm text-muted hover:text-ink"
        >
          {t("areas:edit")}
          <ChevronDown size={15} className="group-open:rotate-180" />
        </summary>
        <div className="card mb-3 px-4 pt-4 pb-1.5">
          <AreaFields key={multiplier} shown={{ name, multiplier: String(multiplier) }} refused={edit}>
            <Button variant="secondary" aria-label={`${t("areas:save")}: ${name}`} className="max-sm:w-full">
              {t("areas:save")}
            </Button>
          </AreaFields>
          <div className="mt-1.5 flex flex-wrap items-center gap-x-5">
            {areas.length > 1 && (
              <div className="-ml-3 flex">
                {arrow(t("areas:up"), index - 1, <ArrowUp size={18} />)}
                {arrow(t("areas:down"), index + 1, <ArrowDown size={18} />)}
              </div>
            )}
            {action("copy", t("areas:copy"), spareName(areas, name))}
            {action("delete", t(hasLines ? "areas:deleteKeeping" : "areas:delete"))}
            {hasLines && action("deleteAll", t("areas:deleteAll"))}
          </div>
        </div>
      </details>
    </div>
  );
}

export function FillArea({ name, isCurrent }: { name: string; isCurrent: boolean }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4">
      <button
        {...stepButton("fill", name)}
        aria-label={`${t("areas:fill")}: ${name}`}
        className={`${ACTION} font-medium text-accent`}
      >
        <Plus size={16} />
        {t("areas:fill")}
      </button>
      {isCurrent && (
        <p className="text-caption text-muted">
          {t("areas:current")}{" "}
          <button {...stepButton("stop", name)} className="link min-h-11">
            {t("areas:stop")}
          </button>
        </p>
      )}
    </div>
  );
}

export function AreaLinks({ areas }: Pick<Props, "areas">): ReactNode {
  return (
    <nav aria-label={t("areas:list")} className="mt-4 flex gap-2 overflow-x-auto lg:flex-wrap">
      {areas.map((area, index) => (
        <a key={area.name} href={`#${areaAnchor(index)}`} className="chip shrink-0">
          {areaTitle(area)}
        </a>
      ))}
    </nav>
  );
}

/** One list of areas serves every line. It shows while a line is ticked, which needs no script. */
export function TransferBar({ areas }: Pick<Props, "areas">): ReactNode {
  const options = [...areas, { name: "", multiplier: 1 }].map((area) => ({
    value: area.name,
    label: areaTitle(area),
  }));
  return (
    <div className="sticky bottom-20 z-30 mt-4 hidden gap-2 rounded-xl border border-field bg-surface p-2.5 shadow-lg group-has-[[name=pick]:checked]/lines:flex lg:bottom-4">
      <Select name="target" aria-label={t("areas:target")} options={options} className="flex-1" />
      <Button name="transfer" value="move" className="max-sm:px-3">
        {t("areas:moveLines")}
      </Button>
      <Button name="transfer" value="copy" variant="secondary" className="max-sm:px-3">
        {t("areas:copyLines")}
      </Button>
    </div>
  );
}
