import { clsx } from "clsx";
import { useId, useState, type ComponentProps, type ReactNode } from "react";
import { useSearchParams } from "react-router";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { wholeListKey, type WholeList } from "~/lib/whole-list";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { useHydrated } from "~/ui/use-hydrated";

export interface Selection {
  /** The `id` to give the form that posts it. Controls name that form, so rows may hold forms of their own. */
  form: string;
  ids: number[];
  selected: number[];
  select: (ids: number[]) => void;
  /** Only for a list with more pages. */
  whole: (WholeList & { isSelected: boolean; select: () => void }) | null;
}

/** Tracks the selected rows. The action reads them with `chosenIds`, or with `chosenKey` if there is a `wholeList`. */
export function useSelection(rows: { id: number }[], wholeList?: WholeList): Selection {
  const form = useId();
  const [query] = useSearchParams();
  // A string means the whole list. It includes the filters and the size, so the selection clears when they change.
  const [ticked, select] = useState<number[] | string>([]);
  const ids = rows.map(({ id }) => id);
  const name = wholeList ? wholeListKey(wholeList) + changeQuery(query, { page: null }) : "";
  const isSelected = ticked === name;
  return {
    form,
    ids,
    selected: ids.filter((id) => (typeof ticked === "string" ? isSelected : ticked.includes(id))),
    select,
    whole:
      wholeList && wholeList.total > ids.length
        ? { ...wholeList, isSelected, select: () => select(name) }
        : null,
  };
}

/** Its value lists every id on the page, so it works without JavaScript and never includes rows added later. */
export function SelectAll({
  selection: { form, ids, selected, select },
}: {
  selection: Selection;
}): ReactNode {
  const isAll = selected.length === ids.length;
  return (
    <label className="flex min-h-11 w-fit cursor-pointer items-center gap-3 px-2 text-sm">
      <input
        ref={(box) => {
          if (box) box.indeterminate = selected.length > 0 && !isAll;
        }}
        type="checkbox"
        form={form}
        name="selected"
        value={ids.join()}
        checked={isAll}
        onChange={({ target }) => select(target.checked ? ids : [])}
      />
      {t("admin:selection.all")}
    </label>
  );
}

/** Shown when the whole page is selected. Without JavaScript it is always shown. */
function SelectWholeList({
  selection: { form, ids, selected, select, whole },
}: {
  selection: Selection;
}): ReactNode {
  if (!whole) return null;
  return (
    <label
      className={clsx(
        "flex min-h-11 w-fit cursor-pointer items-center gap-3 px-2 text-sm",
        selected.length < ids.length && "scripted:hidden",
      )}
    >
      <input
        type="checkbox"
        form={form}
        name="whole_list"
        value={wholeListKey(whole)}
        checked={whole.isSelected}
        onChange={({ target }) => (target.checked ? whole.select() : select(ids))}
      />
      {t("admin:selection.wholeList", { total: formatNumber(whole.total) })}
    </label>
  );
}

export function SelectRow({
  selection: { form, selected, select },
  id,
  subject,
}: {
  selection: Selection;
  id: number;
  subject: string;
}): ReactNode {
  return (
    <label className="flex h-11 w-8.5 shrink-0 cursor-pointer items-center justify-center">
      <input
        type="checkbox"
        form={form}
        name="selected"
        value={id}
        aria-label={`${t("admin:selection.row")}: ${subject}`}
        checked={selected.includes(id)}
        onChange={({ target }) =>
          select(target.checked ? [...selected, id] : selected.filter((other) => other !== id))
        }
      />
    </label>
  );
}

/** Its `name` is the action to apply to the selection. A row's button posts the same name with the row's id. */
export function BulkButton({
  selection: { form, selected },
  ...button
}: ComponentProps<typeof Button> & { selection: Selection; name: string }): ReactNode {
  const hydrated = useHydrated();
  return (
    <Button
      form={form}
      value="selected"
      variant="secondary"
      disabled={hydrated && selected.length === 0}
      {...button}
    />
  );
}

/** A list with a sticky action bar while any row is selected. `actions` holds the form and its buttons. */
export function SelectableList({
  selection,
  actions,
  children,
}: {
  selection: Selection;
  actions: ReactNode;
  children: ReactNode;
}): ReactNode {
  const total = selection.whole?.isSelected ? selection.whole.total : selection.selected.length;
  return (
    <div data-selection className="group/selection">
      <div className="mb-1 flex flex-wrap gap-x-4 pl-2">
        <SelectAll selection={selection} />
        <SelectWholeList selection={selection} />
      </div>
      {children}
      <fieldset
        aria-label={t("admin:selection.actions")}
        className="card sticky bottom-3 z-20 mt-3 hidden flex-wrap items-center justify-between gap-2 border-field p-2 shadow-lg group-has-checked/selection:flex"
      >
        <p aria-live="polite" className="px-2 text-sm font-semibold">
          {total > 0
            ? t("admin:selection.count", { total: formatNumber(total) })
            : t("admin:selection.actions")}
        </p>
        {actions}
      </fieldset>
    </div>
  );
}
