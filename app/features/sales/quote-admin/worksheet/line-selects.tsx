import { clsx } from "clsx";
import { useState, type ReactNode } from "react";
import { finishLabel } from "~/features/catalogue/finishes/finish";
import { valuesOfAxis } from "~/features/catalogue/products/variant";
import {
  finishSlots,
  NONE,
  offeredVariants,
  type FinishSlot,
} from "~/features/sales/quote-admin/line-choices";
import { variantOf, type Listing } from "~/features/sales/quote-admin/listing";
import type { LineControls } from "~/features/sales/quote-admin/typed-lines";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { RefreshButton } from "~/ui/forms/intent-button";
import { Select, type SelectOption } from "~/ui/select";
import { lineId } from "./field-ids";
import { useWorksheetActions } from "./use-worksheet";
import { editLine, type Row } from "./worksheet";

/** The letters that a select shows whole in half a phone's row. */
const HALF_ROW_LENGTH = 11;

interface Props {
  index: number;
  listing: Listing;
  row: Row;
}

/** A select for each axis and each group of finishes, which keeps 200 variants to a few dozen options. */
export function LineSelects({ index, listing, row: { key, line } }: Props): ReactNode {
  const { edit } = useWorksheetActions();
  const [initial] = useState(line);
  const slots = finishSlots(listing, line);
  if (listing.axes.length + slots.length === 0) return null;
  const variant = variantOf(listing, line);
  const variants = offeredVariants(listing, line);
  const opened = initial.variant_id === line.variant_id ? finishSlots(listing, initial) : [];
  const unchosen = variant ? [] : [{ value: NONE, label: t("admin:quotes.line.choose") }];
  const options = listing.axes.map((_, nth) => variant?.options[nth] ?? NONE);
  const finishes = slots.map(({ label }) => label || NONE);
  // Passing `variant` clears its error message.
  const choose = (controls: LineControls): void =>
    edit((sheet) => editLine(sheet, key, { ...controls, variant: line.variant }));
  return (
    <div className="flex flex-wrap items-end gap-2 md:col-span-2 md:col-start-1 md:grid md:grid-cols-4 md:*:only:col-span-2">
      {listing.axes.map((axis, nth) => (
        <LineSelect
          key={axis}
          name={`lines[${index}].options`}
          label={axis}
          value={options[nth] ?? NONE}
          onValue={(value) => choose({ options: options.with(nth, value) })}
          options={[...unchosen, ...valuesOfAxis(variants, nth).map((value) => ({ value, label: value }))]}
        />
      ))}
      {slots.map((slot, nth) => (
        <LineSelect
          key={nth}
          name={`lines[${index}].finishes`}
          label={slot.group || t("admin:quotes.line.finish")}
          value={finishes[nth] ?? NONE}
          onValue={(value) => choose({ finishes: finishes.with(nth, value) })}
          options={finishOptions(slot, opened[nth]?.label ?? "")}
        />
      ))}
      {variants.length > 1 && (
        <RefreshButton
          anchor={lineId(index)}
          className={buttonClass("secondary", "px-3 text-sm scripted:hidden")}
        >
          {t("admin:quotes.line.apply")}
        </RefreshButton>
      )}
    </div>
  );
}

/** The finish that the line came with stays on offer, even if the product has lost it. */
function finishOptions({ group, label, offered }: FinishSlot, opened: string): SelectOption[] {
  const labels = new Set([...offered.map(finishLabel), opened, label].filter(Boolean));
  const prefix = `${group}: `;
  return [
    { value: NONE, label: t("admin:quotes.line.noFinish") },
    ...[...labels].map((value) => ({
      value,
      label: value.startsWith(prefix) ? value.slice(prefix.length) : value,
    })),
  ];
}

function LineSelect({
  label,
  onValue,
  ...select
}: {
  name: string;
  label: string;
  value: string;
  onValue: (value: string) => void;
  options: SelectOption[];
}): ReactNode {
  const isWide = select.options.some((option) => option.label.length > HALF_ROW_LENGTH);
  return (
    <div className={clsx("min-w-0 grow", isWide ? "basis-full" : "basis-2/5")}>
      <p aria-hidden className="mb-1 truncate text-xs text-muted">
        {label}
      </p>
      <Select {...select} aria-label={label} onChange={({ target }) => onValue(target.value)} />
    </div>
  );
}
