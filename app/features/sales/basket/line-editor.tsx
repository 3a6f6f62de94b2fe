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
import { t } from "~/locales/translate";
import { lineAnchor, spokenName, type BasketLine } from "./basket";
import { ChoiceFields } from "./choice-fields";
import { baselineOf, typedOf, type Typed } from "./edits";
import { LineAmount, LineFlags, LineName, LinePhoto } from "./line-parts";
import { QuantityField } from "./quantity-field";

interface Props {
  line: BasketLine;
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

/** Memoised, so that typing in one of a hundred lines renders only that one. */
export const LineEditor = memo(function LineEditor(props: Props): ReactNode {
  const { line, unitKurus } = props;
  return (
    <li id={lineAnchor(line.id)} className="flex gap-3 border-b pt-4 pb-1.5 sm:gap-5">
      <LinePhoto line={line} className="mb-2.5 w-18 min-[24rem]:w-24 sm:w-28" />
      <div className="min-w-0 flex-1">
        <div className="flex">
          <LineName line={line} unitKurus={unitKurus} />
          <button
            name="remove"
            value={line.id}
            aria-label={`${t("site:basket.remove")}: ${spokenName(line)}`}
            className="icon-button -mt-3 -mr-3"
          >
            <X size={18} />
          </button>
        </div>
        <LineFlags line={line} />
        {line.product && <Fields {...props} />}
      </div>
    </li>
  );
});

function Fields({
  line,
  kurus,
  shortfall,
  nearBreak,
  isOpened,
  edit = {},
  errors = {},
  onEdit,
}: Props): ReactNode {
  const { id, needsVariant, openGroups } = line;
  const name = spokenName(line);
  const [spelling, setSpelling] = useState<Partial<Typed>>({});
  const stored = typedOf(line, spelling);
  const typed = { ...stored, ...edit };
  const problems = { ...(shortfall && { quantity: shortfall }), ...errors };
  const needsChoice = Boolean(needsVariant || problems.variant || problems.finish || openGroups.length > 0);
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
  const bind = (field: "quantity" | "note"): ComponentProps<"input"> => ({
    name: field,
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
        <QuantityField
          {...bind("quantity")}
          product={name}
          min={line.minQuantity}
          onStep={(quantity) => onEdit(id, { quantity })}
        />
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
      <p id={errorId} aria-live="polite" className="text-caption font-medium text-danger not-empty:mt-1.5">
        {Object.values(problems).join(" ") || null}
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
          <ChoiceFields
            line={line}
            typed={typed}
            faultOf={faultOf}
            onChange={(change) => onEdit(id, change)}
          />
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

function summaryOf({ variant, needsVariant, finish, openGroups }: BasketLine): string {
  if (variant || needsVariant) return t("site:basket.choiceOrNote");
  return t(finish || openGroups.length > 0 ? "site:basket.finishOrNote" : "site:basket.addNote");
}
