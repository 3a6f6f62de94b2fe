import { useId, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { TextField } from "~/ui/forms/fields";

/** Suggests the groups that exist, and takes any other name. */
export function GroupField({
  groups,
  hint = t("admin:finishes.groupHint"),
}: {
  groups: string[];
  hint?: string;
}): ReactNode {
  const list = useId();
  return (
    <div>
      <TextField name="group" label={t("admin:finishes.fields.group")} hint={hint} list={list} />
      <datalist id={list}>
        {groups.map((group) => (
          <option key={group}>{group}</option>
        ))}
      </datalist>
    </div>
  );
}
