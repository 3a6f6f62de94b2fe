import { useField } from "@conform-to/react";
import { clsx } from "clsx";
import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { uploadName } from "~/lib/forms";
import {
  joinImageValue,
  maxMegabytes,
  splitImageValue,
  type ImageField as Definition,
  type Picture,
} from "~/lib/picture";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { ProgressBar } from "~/ui/panel/progress-bar";
import { SortableList } from "~/ui/panel/sortable-list";
import { Thumbnail } from "~/ui/picture";
import { Select, type SelectOption } from "~/ui/select";
import { useFormState } from "./action-form";
import { DropZone } from "./drop-zone";
import { FieldNotes, useBoundField } from "./fields";
import { IntentButton } from "./intent-button";
import { useUploads } from "./use-uploads";

interface Props {
  definition: Definition;
  label: string;
  /** Something to choose for each image, such as the finish that it shows. */
  choice?: { label: string; none: string; options: SelectOption[] };
  /** Whether the first of several is the cover. */
  hasCover?: boolean;
}

/** With JavaScript, files upload as they are chosen. Without it they travel with the form, to `receiveFiles`. */
export function ImageField({ definition, label, choice, hasCover = true }: Props): ReactNode {
  const { name, max, kind } = definition;
  const { field, control } = useBoundField(name);
  const [list, form] = useField<string[]>(name);
  const { pictures, isUploading } = useFormState();
  const [uploaded, setUploaded] = useState<Picture[]>([]);
  const items = list.getFieldList().map((row) => {
    const { id } = splitImageValue(row.initialValue ?? "");
    return { id, row, picture: [...pictures, ...uploaded].find((picture) => picture.id === id) ?? null };
  });

  const uploads = useUploads(definition, (picture) => {
    setUploaded((all) => [...all, picture]);
    // `items` is from before the upload began, and rows may have changed since.
    const shown = [...new FormData(document.forms.namedItem(form.id) ?? undefined)].some(
      ([input, value]) =>
        input.startsWith(`${name}[`) && typeof value === "string" && splitImageValue(value).id === picture.id,
    );
    if (max === 1) form.update({ name: list.name, value: [picture.id] });
    else if (!shown) form.insert({ name: list.name, defaultValue: picture.id });
  });

  const button = (verb: "up" | "down" | "remove", index: number, icon: ReactNode): ReactNode => {
    const to = index + { up: -1, down: 1, remove: 0 }[verb];
    return (
      <IntentButton
        {...(verb === "remove"
          ? form.remove.getButtonProps({ name, index })
          : form.reorder.getButtonProps({ name, from: index, to }))}
        anchor={name}
        aria-label={t(`admin:images.${verb}`, { number: index + 1 })}
        disabled={!items[to]}
        className="icon-button"
      >
        {icon}
      </IntentButton>
    );
  };

  return (
    <div id={name} className="scroll-mt-12 space-y-3">
      <SortableList
        items={items}
        onReorder={(_, move) => form.reorder({ name, ...move })}
        itemClassName="flex flex-wrap items-center gap-x-2 gap-y-1 rounded-lg border bg-surface p-2"
      >
        {(item, index, handle) => (
          <>
            {max > 1 && handle}
            <Thumbnail picture={item.picture} />
            {hasCover && max > 1 && index === 0 && <Badge tone="accent">{t("admin:images.cover")}</Badge>}
            {choice ? (
              <Select
                name={item.row.name}
                aria-label={`${choice.label} (${index + 1})`}
                defaultValue={item.row.initialValue}
                options={[{ value: "", label: choice.none }, ...choice.options].map((option) => ({
                  ...option,
                  value: joinImageValue(item.id, option.value),
                }))}
                className="max-sm:order-last max-sm:w-full sm:ml-auto sm:w-52"
              />
            ) : (
              <input type="hidden" name={item.row.name} value={item.id} />
            )}
            <div className={clsx("flex", choice ? "max-sm:ml-auto" : "ml-auto")}>
              {max > 1 && button("up", index, <ArrowUp size={18} />)}
              {max > 1 && button("down", index, <ArrowDown size={18} />)}
              {button("remove", index, <Trash2 size={18} />)}
            </div>
          </>
        )}
      </SortableList>

      <DropZone
        {...control}
        name={uploadName(name)}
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
          <ProgressBar max={100} value={upload.percent} className="h-2 min-w-0 flex-1" />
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
