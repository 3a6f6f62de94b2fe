import { clsx } from "clsx";
import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useLocation } from "react-router";
import { moveItem } from "~/lib/ordering";
import {
  joinImageValue,
  maxMegabytes,
  splitImageValue,
  type ImageField as Definition,
  type Picture,
} from "~/lib/picture";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Thumbnail } from "~/ui/picture";
import { Select, type SelectOption } from "~/ui/select";
import { SortableList } from "~/ui/panel/sortable-list";
import { useHydrated } from "~/ui/use-hydrated";
import { useFormState } from "./action-form";
import { DropZone } from "./drop-zone";
import { FieldNotes, useBoundField } from "./fields";
import { useUploads } from "./use-uploads";

interface Props {
  definition: Definition;
  label: string;
  /** Something to choose for each image, such as the finish that it shows. */
  choice?: { label: string; none: string; options: SelectOption[] };
}

interface Item {
  id: string;
  picture: Picture;
  initialChoice: string;
}

/**
 * With JavaScript, files upload as they are chosen and the buttons act in place. Without it, files travel with
 * the form and each button submits it; see `receiveImages`.
 */
export function ImageField({ definition, label, choice }: Props): ReactNode {
  const { name, max, kind } = definition;
  const { field, initial, control } = useBoundField(name);
  const { pictures, isUploading, markEdited } = useFormState();
  const hydrated = useHydrated();
  const { search } = useLocation();
  const [items, setItems] = useState(() =>
    initial.map(splitImageValue).flatMap(({ id, choice: initialChoice }): Item[] => {
      const picture = pictures.find((candidate) => candidate.id === id);
      return picture ? [{ id, picture, initialChoice }] : [];
    }),
  );

  const change = (next: Item[]): void => {
    setItems(next);
    markEdited();
  };
  const uploads = useUploads(definition, (picture) => {
    const added = { id: picture.id, picture, initialChoice: "" };
    setItems((all) =>
      max === 1 ? [added] : all.some(({ id }) => id === picture.id) ? all : [...all, added],
    );
    markEdited();
  });

  const button = (verb: "up" | "down" | "remove", item: Item, icon: ReactNode, next: Item[]): ReactNode => (
    <button
      type={hydrated ? "button" : "submit"}
      name="arrange"
      formAction={hydrated ? undefined : `${search}#${name}`}
      value={`${verb}:${item.id}`}
      aria-label={t(`admin:images.${verb}`, { number: items.indexOf(item) + 1 })}
      disabled={next === items}
      className="icon-button"
      onClick={() => change(next)}
    >
      {icon}
    </button>
  );

  return (
    <div id={name} className="scroll-mt-12 space-y-3">
      <SortableList
        items={items}
        onReorder={change}
        itemClassName="flex flex-wrap items-center gap-x-2 gap-y-1 rounded-lg border bg-surface p-2"
      >
        {(item, index, handle) => (
          <>
            {max > 1 && handle}
            <Thumbnail picture={item.picture} />
            {max > 1 && index === 0 && <Badge tone="accent">{t("admin:images.cover")}</Badge>}
            {choice ? (
              <Select
                name={name}
                aria-label={`${choice.label} (${index + 1})`}
                defaultValue={joinImageValue(item.id, item.initialChoice)}
                options={[{ value: "", label: choice.none }, ...choice.options].map((option) => ({
                  ...option,
                  value: joinImageValue(item.id, option.value),
                }))}
                className="max-sm:order-last max-sm:w-full sm:ml-auto sm:w-52"
              />
            ) : (
              <input type="hidden" name={name} value={item.id} />
            )}
            <div className={clsx("flex", choice ? "max-sm:ml-auto" : "ml-auto")}>
              {max > 1 && button("up", item, <ArrowUp size={18} />, moveItem(items, index, index - 1))}
              {max > 1 && button("down", item, <ArrowDown size={18} />, moveItem(items, index, index + 1))}
              {button(
                "remove",
                item,
                <Trash2 size={18} />,
                items.filter((other) => other !== item),
              )}
            </div>
          </>
        )}
      </SortableList>

      <DropZone
        {...control}
        aria-label={label}
        multiple={max > 1}
        disabled={isUploading}
        hint={t(max === 1 ? "admin:images.oneHint" : "admin:images.manyHint", {
          max,
          megabytes: maxMegabytes(kind),
        })}
        onFiles={(files) => void uploads.start(files, max === 1 ? 1 : max - items.length)}
      />

      {uploads.progress.map((upload, index) => (
        <label key={index} className="flex items-center gap-3 text-caption text-muted">
          <span className="w-2/5 truncate">{upload.name}</span>
          <progress max={100} value={upload.percent} className="h-2 min-w-0 flex-1 accent-accent" />
          <span className="w-10 text-right tabular-nums">%{upload.percent}</span>
        </label>
      ))}
      {uploads.errors.map((error, index) => (
        <p key={index} role="alert" className="text-caption font-medium text-danger">
          {error}
        </p>
      ))}
      <FieldNotes field={field} />
    </div>
  );
}
