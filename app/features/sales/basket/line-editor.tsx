import { ChevronDown, X } from "lucide-react";
import { memo, useState, type ComponentProps, type ReactNode } from "react";
import { MAX_LINE_NOTE_LENGTH } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";
import { Select } from "~/ui/select";
import { lineAnchor, quantityProblem, type BasketLine } from "./basket";
import { baselineOf, typedOf, type Typed } from "./edits";
import { LineAmount, LineFlags, LineName, LinePhoto } from "./line-parts";
import { QuantityField } from "./quantity-field";

interface Props {
  line: BasketLine;
  kurus: number | null;
  edit?: Partial<Typed>;
  errors?: Partial<Typed>;
  onEdit: (lineId: number, edit: Partial<Typed>, isTyping?: boolean) => void;
}

/** Memoised, so that typing in one of a hundred lines renders only that one. */
export const LineEditor = memo(function LineEditor(props: Props): ReactNode {
  const { line } = props;
  return (
    <li id={lineAnchor(line.id)} className="flex gap-3 border-b pt-4 pb-1.5 sm:gap-5">
      <LinePhoto line={line} className="mb-2.5 w-18 min-[24rem]:w-24 sm:w-28" />
      <div className="min-w-0 flex-1">
        <div className="flex">
          <LineName line={line} />
          <button
            name="remove"
            value={line.id}
            aria-label={`${t("site:basket.remove")}: ${line.name}`}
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

function Fields({ line, kurus, edit = {}, errors = {}, onEdit }: Props): ReactNode {
  const { id, name, finishes } = line;
  const [spelling, setSpelling] = useState<Partial<Typed>>({});
  const stored = typedOf(line, spelling);
  const typed = { ...stored, ...edit };
  // The minimum may have been raised since the line was saved.
  const raised = edit.quantity === undefined ? quantityProblem(line.quantity, line.minQuantity) : null;
  const problems = { ...(raised && { quantity: raised }), ...errors };
  const [startsOpen] = useState(Boolean(typed.note || problems.finish || (!typed.finish && finishes.length)));
  const errorId = `${lineAnchor(id)}-error`;
  const bind = (field: keyof Typed): ComponentProps<"input"> & ComponentProps<"select"> => ({
    name: field,
    value: typed[field],
    onChange: ({ target }: { target: { value: string } }) => {
      setSpelling({ ...spelling, [field]: target.value });
      onEdit(id, { [field]: target.value }, field !== "finish");
    },
    ...(problems[field] && { "aria-invalid": true, "aria-describedby": errorId }),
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
        <LineAmount kurus={kurus} />
      </div>
      <p id={errorId} aria-live="polite" className="text-caption font-medium text-danger not-empty:mt-1.5">
        {Object.values(problems).join(" ") || null}
      </p>
      <details open={startsOpen} className="group" suppressHydrationWarning>
        <summary className="flex min-h-11 w-fit items-center gap-1 text-caption text-muted hover:text-ink">
          {t(finishes.length > 0 ? "site:basket.finishOrNote" : "site:basket.addNote")}
          <ChevronDown size={15} className="group-open:rotate-180" />
        </summary>
        <div className="mb-2.5 flex gap-2 max-sm:flex-col">
          {finishes.length > 0 ? (
            <Select
              {...bind("finish")}
              aria-label={`${t("site:product.finish")}: ${name}`}
              className="shrink-0 sm:w-44"
              options={[
                { value: "", label: t("site:basket.noFinish") },
                ...finishes.map((finish) => ({ value: String(finish.id), label: finish.name })),
              ]}
            />
          ) : (
            <input type="hidden" name="finish" value="" />
          )}
          <input
            {...bind("note")}
            aria-label={`${t("site:basket.note")}: ${name}`}
            placeholder={t("site:basket.notePlaceholder")}
            maxLength={MAX_LINE_NOTE_LENGTH}
            autoComplete="off"
            className="control"
          />
        </div>
      </details>
    </>
  );
}
