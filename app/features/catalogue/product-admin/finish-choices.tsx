import { ChevronDown } from "lucide-react";
import { useState, type ReactNode, type SyntheticEvent } from "react";
import { finishGroups } from "~/features/catalogue/finishes/finish";
import { t } from "~/locales/translate";
import { useFormState } from "~/ui/forms/action-form";
import { Swatch } from "~/ui/swatch";
import type { FinishOption } from "./finish-options";

/** A larger group folds. */
const FEW = 16;

interface Props {
  finishes: FinishOption[];
  /** The ids that start ticked. */
  initial: string[];
  input: { name: string; autoFocus?: boolean };
  unfolded?: boolean;
}

/** A checkbox for each finish, by group. */
export function FinishChoices({ finishes, ...props }: Props): ReactNode {
  const groups = finishGroups(finishes);
  const unnamed = groups.length > 1 ? t("admin:products.otherFinishes") : "";
  return (
    <div className="space-y-3">
      {groups.map((group) => (
        <Group key={group.name} title={group.name || unnamed} finishes={group.finishes} {...props} />
      ))}
    </div>
  );
}

function Group({ title, finishes, initial, input, unfolded }: Props & { title: string }): ReactNode {
  const { markEdited } = useFormState();
  const [ticked, setTicked] = useState(finishes.filter(({ id }) => initial.includes(String(id))).length);
  const boxes = finishes.map(({ id, name, swatch, photo }) => (
    <label key={id} className="chip max-w-full cursor-pointer has-checked:border-ink">
      <input type="checkbox" {...input} value={id} defaultChecked={initial.includes(String(id))} />
      <Swatch color={swatch} photo={photo} className={photo ? "size-7" : undefined} />
      <span className="truncate">{name}</span>
    </label>
  ));
  if (finishes.length <= FEW) {
    const list = <div className="flex flex-wrap gap-2">{boxes}</div>;
    if (!title) return list;
    return (
      <fieldset className="min-w-0">
        <legend className="mb-1.5 text-caption text-muted">{title}</legend>
        {list}
      </fieldset>
    );
  }

  const count = ({ currentTarget }: SyntheticEvent): void =>
    setTicked(currentTarget.querySelectorAll(":checked").length);
  const tickAll = ({ currentTarget }: SyntheticEvent): void => {
    const checked = ticked < finishes.length;
    for (const box of currentTarget.closest("details")?.querySelectorAll("input") ?? [])
      box.checked = checked;
    setTicked(checked ? finishes.length : 0);
    markEdited();
  };
  return (
    <details open={unfolded || input.autoFocus} onInput={count} className="group/finishes rounded-lg border">
      <summary className="flex min-h-11 items-center gap-3 px-3 text-sm">
        <span className="font-medium">{title || t("admin:products.fields.finishes")}</span>
        <span className="ml-auto text-muted">
          {t("admin:products.tickedFinishes", { ticked, total: finishes.length })}
        </span>
        <ChevronDown size={16} className="group-open/finishes:rotate-180" />
      </summary>
      <div className="border-t px-1.5 pb-3 sm:px-3 noscript:pt-3">
        <button
          type="button"
          onClick={tickAll}
          className="link min-h-11 text-sm max-sm:ml-1.5 noscript:hidden"
        >
          {t(ticked < finishes.length ? "admin:selection.all" : "admin:products.untickAll")}
        </button>
        <fieldset
          aria-label={title || undefined}
          className="grid min-w-0 grid-cols-2 gap-1.5 *:gap-1.5 *:rounded-lg *:px-1.5 *:py-1 *:leading-tight max-sm:*:text-caption sm:grid-cols-[repeat(auto-fill,minmax(11rem,1fr))] sm:*:px-3 [&_span]:whitespace-normal"
        >
          {boxes}
        </fieldset>
      </div>
    </details>
  );
}
