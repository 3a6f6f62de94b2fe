import { X } from "lucide-react";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { distinctNames } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { useHydrated } from "~/ui/use-hydrated";
import { useFormState } from "./action-form";
import { FieldFrame, TextField, useBoundField, type FieldProps } from "./fields";

type Props = FieldProps & { max: number };

/** One comma-separated value either way: a plain text field without JavaScript, and chips with it. */
export function TagField({ max, ...props }: Props): ReactNode {
  return useHydrated() ? (
    <TagChips max={max} {...props} />
  ) : (
    <TextField {...props} hint={t("admin:tags.commaHint", { max })} />
  );
}

function TagChips({ name, max, ...frame }: Props): ReactNode {
  const { field, initial, control } = useBoundField(name);
  const { markEdited } = useFormState();
  const [tags, setTags] = useState(() => {
    // Still the plain field at this moment, holding whatever was typed before hydration.
    const plain = document.getElementById(field.id);
    return splitCommaList(plain instanceof HTMLInputElement ? plain.value : (initial[0] ?? ""));
  });
  const [text, setText] = useState("");
  const [isDuplicate, setDuplicate] = useState(false);
  const isFull = tags.length >= max;
  const withText = distinctNames([...tags, ...splitCommaList(text)]);

  const change = (next: string[]): void => {
    setTags(next);
    markEdited();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Backspace" && text === "") change(tags.slice(0, -1));
    if (event.key !== "Enter") return;
    event.preventDefault();
    setDuplicate(splitCommaList(text).length > 0 && withText.length === tags.length);
    change(withText.slice(0, max));
    setText("");
  };

  const hint = isFull
    ? t("admin:tags.limit", { max })
    : t(isDuplicate ? "admin:tags.duplicate" : "admin:tags.enterHint");
  return (
    <FieldFrame field={field} {...frame} hint={<span aria-live="polite">{hint}</span>}>
      {/* Text that was typed but not yet entered is saved too. */}
      <input type="hidden" name={name} value={joinCommaList(withText)} />
      <div className="control flex flex-wrap items-center gap-1.5 p-1.5 outline-offset-2 outline-accent has-[input:focus-visible]:outline-2">
        {tags.map((tag) => (
          <span key={tag} className="inline-flex max-w-full items-center rounded-md bg-wash pl-2.5 text-sm">
            <span className="truncate">{tag}</span>
            <button
              type="button"
              aria-label={t("admin:tags.remove", { tag })}
              className="icon-button size-8"
              onClick={() => change(tags.filter((other) => other !== tag))}
            >
              <X size={14} />
            </button>
          </span>
        ))}
        <input
          {...control}
          name={undefined}
          value={text}
          disabled={isFull}
          autoComplete="off"
          enterKeyHint="enter"
          className="h-8 w-24 flex-1 px-1.5 outline-none"
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </div>
    </FieldFrame>
  );
}
