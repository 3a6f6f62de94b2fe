import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { valueList } from "~/lib/forms";
import { splitIds } from "~/lib/ids";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { useHydrated } from "~/ui/use-hydrated";
import { ChoiceSearch } from "./choice-search";
import { FEW_CHOICES, matching, optionOf, type Choice } from "./choices";
import { FieldNotes, useBoundField, type FieldProps } from "./fields";
import { RefreshButton } from "./intent-button";

/** How many rows of a long list the HTML holds, before a search and after one. */
const ROWS_IN_HTML = { first: 8, found: 30 };
const NAMED_IN_SUMMARY = 3;
const INDENTS = ["", "pl-9!", "pl-15!"];

interface Props extends FieldProps {
  type: "radio" | "checkbox";
  choices: Choice[];
  /** Shown while nothing is chosen. */
  blank: string;
  /** A ticked choice stands for those under it. */
  covers?: boolean;
}

/** A tree of choices. A long one folds and is searched: in the browser, or without JavaScript by posting the form. */
export function ChoiceList({ name, label, hint, required, className, ...list }: Props): ReactNode {
  const { type, choices, blank, covers } = list;
  const { field, initial, choice: input } = useBoundField(name);
  const sought = useSought(name);
  const hydrated = useHydrated();
  const ref = useRef<HTMLFieldSetElement>(null);
  const [search, setSearch] = useState(sought);
  const [chosen, setChosen] = useState(() => new Set(splitIds(initial)));
  const [pinned, setPinned] = useState(chosen);
  const [isOpen, setOpen] = useState(sought !== "" || input.autoFocus);
  // Keeps what was ticked before the scripts arrived.
  useEffect(() => {
    const form = ref.current?.form;
    if (form) setChosen(new Set(splitIds(valueList(new FormData(form).getAll(name)))));
  }, [name]);

  const isLong = choices.length > FEW_CHOICES;
  const found = matching(choices, search);
  const limit = hydrated && isOpen ? found.length : ROWS_IN_HTML[search ? "found" : "first"];
  const rows = isLong
    ? [
        ...found.filter(({ value }) => pinned.has(value)),
        ...found.filter(({ value }) => !pinned.has(value)),
      ].slice(0, limit)
    : choices;
  const isCovered = ({ parents }: Choice): boolean =>
    hydrated && covers === true && parents.some((value) => chosen.has(value));
  const inRows = new Set(rows.filter((row) => !isCovered(row)).map(({ value }) => value));
  const current = choices.filter(({ value }) => chosen.has(value));
  const elsewhere = current.flatMap(({ value }) => (inRows.has(value) ? [] : value)).join();

  const toggle = (value: string): void => {
    const next = new Set(type === "radio" ? [] : chosen);
    if (!next.delete(value)) next.add(value);
    setChosen(next);
  };
  const boxes = (
    <div className="max-h-80 overflow-y-auto *:flex *:min-h-11 *:cursor-pointer *:items-center *:gap-3 *:px-3 *:py-1.5 *:text-sm *:wrap-anywhere *:hover:bg-wash *:has-disabled:cursor-default [&_input]:size-4.5 [&_input]:shrink-0 [&_input]:accent-accent">
      {rows.map((row) => (
        <label key={row.value} className={isLong ? undefined : INDENTS[row.parents.length]}>
          <input
            type={type}
            {...input}
            value={row.value}
            checked={chosen.has(row.value) || isCovered(row) || (row.value === "" && current.length === 0)}
            disabled={isCovered(row)}
            onChange={() => toggle(row.value)}
          />
          <span>
            {row.prefix && <span className={isLong ? "text-muted" : "sr-only"}>{row.prefix}</span>}
            {row.label}
          </span>
        </label>
      ))}
    </div>
  );

  return (
    <fieldset
      ref={ref}
      id={field.id}
      aria-describedby={field.descriptionId}
      className={clsx("min-w-0", className)}
    >
      <legend className="field-label" data-required={required || undefined}>
        {label}
      </legend>
      {isLong ? (
        <details
          open={isOpen}
          onToggle={({ currentTarget }) => {
            setOpen(currentTarget.open);
            setPinned(chosen);
          }}
          suppressHydrationWarning
          className={clsx(
            "group/choices rounded-lg border bg-surface",
            field.errors ? "border-danger" : "border-field",
          )}
        >
          <summary className="flex min-h-10.5 items-center gap-3 px-3 py-1.5">
            <span className="min-w-0 flex-1 wrap-anywhere">{summaryOf(current) || blank}</span>
            <ChevronDown size={16} className="group-open/choices:rotate-180" />
          </summary>
          <div className="flex gap-2 border-t p-2">
            <ChoiceSearch name={`${name}_search`} defaultValue={sought} onSearch={setSearch} />
            {!hydrated && (
              <RefreshButton anchor={field.id} className={buttonClass("secondary", "scripted:hidden")}>
                {t("search")}
              </RefreshButton>
            )}
          </div>
          {boxes}
          <p aria-live="polite" className="px-3 text-caption text-muted not-empty:py-2">
            {found.length === 0 && t("admin:choices.none")}
            {rows.length < found.length &&
              t("admin:choices.more", { total: formatNumber(found.length), shown: rows.length })}
          </p>
        </details>
      ) : (
        <div className="overflow-hidden rounded-lg border">{boxes}</div>
      )}
      {/* A radio button, so that choosing another row replaces it without JavaScript. */}
      {elsewhere && type === "radio" && (
        <input type="radio" name={name} value={elsewhere} checked readOnly hidden />
      )}
      {elsewhere && type === "checkbox" && <input type="hidden" name={name} value={elsewhere} />}
      <FieldNotes field={field} hint={hint} />
    </fieldset>
  );
}

/** What a list was searched for, when the form came back from the server. */
export function useSought(name: string): string {
  return useBoundField(`${name}_search`).initial[0] ?? "";
}

function summaryOf(chosen: Choice[]): string {
  const names = chosen
    .slice(0, NAMED_IN_SUMMARY)
    .map((choice) => (chosen.length > 1 ? choice : optionOf(choice)).label)
    .join(", ");
  const more = chosen.length - NAMED_IN_SUMMARY;
  return more > 0 ? t("admin:choices.andMore", { names, more: formatNumber(more) }) : names;
}
