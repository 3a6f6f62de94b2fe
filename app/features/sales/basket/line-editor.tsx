import { ChevronDown, Tag, X } from "lucide-react";
import {
  memo,
  useEffect,
  useRef,
  useState,
  type AriaAttributes,
  type ComponentProps,
  type ReactNode,
} from "react";
import { MAX_LINE_NOTE_LENGTH } from "~/features/sales/quotes/quote";
import { UNITS } from "~/features/sales/quotes/units";
import { t } from "~/locales/translate";
import { Select } from "~/ui/select";
import { labelOf } from "./area-names";
import { InAllRooms } from "./area-parts";
import { lineAnchor, type BasketLine } from "./basket";
import { ChoiceFields } from "./choice-fields";
import { baselineOf, lineField, typedOf, type Typed } from "./edits";
import { MAX_FREE_NAME_LENGTH } from "./free-lines";
import { LineAmount, LineFlags, LineName, LinePhoto } from "./line-parts";
import { QuantityField } from "./quantity-field";

interface Props {
  line: BasketLine;
  /** As it is being typed. */
  quantity: number;
  /** It can be ticked, to go to another area. */
  isPickable: boolean;
  /** These four depend on the quantities of this line and the product's others. */
  unitKurus: number | null;
  kurus: number | null;
  shortfall?: string;
  nearBreak?: string;
  /** The address asks for its options. */
  isOpened: boolean;
  edit?: Partial<Typed>;
  errors?: Partial<Typed>;
  onEdit: (lineId: number, edit: Partial<Typed>, isTyping?: boolean) => void;
}

/** Memoised, so that typing in one of hundreds of lines renders only that one. */
export const LineEditor = memo(function LineEditor(props: Props): ReactNode {
  const { line, unitKurus, isPickable } = props;
  return (
    <li id={lineAnchor(line.id)} className="flex gap-3 border-b pt-4 pb-1.5 sm:gap-5">
      <div className="mb-2.5 w-18 shrink-0 min-[24rem]:w-24 sm:w-28">
        <LinePhoto line={line} className="w-full" />
        {isPickable && (
          <label className="-mb-2.5 flex min-h-11 cursor-pointer items-center gap-2 text-caption text-muted">
            <input
              type="checkbox"
              name="pick"
              value={line.id}
              aria-label={`${t("areas:pick")}: ${labelOf(line)}`}
            />
            {t("areas:pick")}
          </label>
        )}
      </div>
      <div className="min-w-0 flex-1">
        <div className="flex">
          <LineName line={line} unitKurus={unitKurus} />
          <button
            name="remove"
            value={line.id}
            aria-label={`${t("site:basket.remove")}: ${labelOf(line)}`}
            className="icon-button -mt-3 -mr-3"
          >
            <X size={18} />
          </button>
        </div>
        <LineFlags line={line} />
        {(line.product || line.isFree) && <Fields {...props} />}
      </div>
    </li>
  );
});

function Fields({
  line,
  quantity,
  kurus,
  shortfall,
  nearBreak,
  isOpened,
  edit = {},
  errors = {},
  onEdit,
}: Props): ReactNode {
  const { id, needsVariant, openGroups } = line;
  const name = labelOf(line);
  const [spelling, setSpelling] = useState<Partial<Typed>>({});
  const stored = typedOf(line, spelling);
  const typed = { ...stored, ...edit };
  const problems = { ...(shortfall && { quantity: shortfall }), ...errors };
  const needsChoice = Boolean(
    needsVariant || problems.variant || problems.finish || problems.name || openGroups.length > 0,
  );
  const [isOpen, setOpen] = useState(Boolean(typed.note) || isOpened);
  if (needsChoice && !isOpen) setOpen(true);
  const details = useRef<HTMLDetailsElement>(null);
  // The button that asked for the options is gone.
  useEffect(() => {
    if (isOpened) details.current?.querySelector("select")?.focus();
  }, [isOpened]);

  const errorId = `${lineAnchor(id)}-error`;
  const faultOf = (field: keyof Typed): AriaAttributes =>
    problems[field] || (field === "variant" && needsVariant)
      ? { "aria-invalid": true, "aria-describedby": errorId }
      : {};
  const bind = (field: "quantity" | "note" | "name"): ComponentProps<"input"> => ({
    name: field === "name" ? lineField(field, id) : field,
    value: typed[field],
    onChange: ({ target }) => {
      setSpelling({ ...spelling, [field]: target.value });
      onEdit(id, { [field]: target.value }, true);
    },
    ...faultOf(field),
  });

  return (
    <>
      <input type="hidden" name="line" value={baselineOf(id, stored, edit)} />
      <div className="mt-2.5 flex flex-wrap items-center gap-x-2 gap-y-1">
        {line.isFree ? (
          <>
            <input
              {...bind("quantity")}
              aria-label={`${t("areas:free.quantity")}: ${name}`}
              inputMode="decimal"
              autoComplete="off"
              className="control w-18 text-center font-semibold"
            />
            <Select
              {...faultOf("unit")}
              name={lineField("unit", id)}
              aria-label={`${t("areas:free.unit")}: ${name}`}
              value={typed.unit}
              options={UNITS.map((unit) => ({ value: unit, label: t(`lineUnits.${unit}`) }))}
              onChange={({ target }) => onEdit(id, { unit: target.value })}
            />
          </>
        ) : (
          <QuantityField
            {...bind("quantity")}
            product={name}
            min={line.area ? 1 : line.minQuantity}
            onStep={(text) => onEdit(id, { quantity: text })}
          />
        )}
        <button
          name="at"
          value={id}
          aria-label={`${t("site:basket.update")}: ${name}`}
          className="link min-h-11 px-1 text-sm scripted:hidden"
        >
          {t("site:basket.update")}
        </button>
        {!needsVariant && <LineAmount kurus={kurus} />}
      </div>
      <InAllRooms quantity={quantity} multiplier={line.multiplier} unit={line.unit} />
      <p id={errorId} aria-live="polite" className="text-caption font-medium text-danger not-empty:mt-1.5">
        {[...new Set(Object.values(problems))].join(" ") || null}
      </p>
      {line.steps.length > 1 && (
        <p aria-live="polite" className="flex gap-1.5 text-caption text-success not-empty:mt-1.5">
          {nearBreak && (
            <>
              <Tag size={15} className="mt-0.5" />
              {nearBreak}
            </>
          )}
        </p>
      )}
      <details ref={details} open={isOpen} className="group" suppressHydrationWarning>
        <summary className="flex min-h-11 w-fit items-center gap-1 text-caption text-muted hover:text-ink">
          {summaryOf(line)}
          <ChevronDown size={15} className="group-open:rotate-180" />
        </summary>
        <div className="mb-2.5 flex gap-2 max-sm:flex-col sm:flex-wrap sm:items-end">
          {line.isFree ? (
            <>
              <input type="hidden" name="finish" value="" />
              <input
                {...bind("name")}
                aria-label={`${t("areas:free.name")}: ${name}`}
                maxLength={MAX_FREE_NAME_LENGTH}
                autoComplete="off"
                className="control sm:grow sm:basis-64"
              />
            </>
          ) : (
            <ChoiceFields
              line={line}
              typed={typed}
              faultOf={faultOf}
              onChange={(change) => onEdit(id, change)}
            />
          )}
          <input
            {...bind("note")}
            aria-label={`${t("site:basket.note")}: ${name}`}
            placeholder={t("site:basket.notePlaceholder")}
            maxLength={MAX_LINE_NOTE_LENGTH}
            autoComplete="off"
            className="control sm:grow sm:basis-64"
          />
        </div>
      </details>
    </>
  );
}

function summaryOf({ isFree, variant, needsVariant, finish, openGroups }: BasketLine): string {
  if (isFree) return t("areas:edit");
  if (variant || needsVariant) return t("site:basket.choiceOrNote");
  return t(finish || openGroups.length > 0 ? "site:basket.finishOrNote" : "site:basket.addNote");
}
