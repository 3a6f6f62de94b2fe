import { useId, useState, type ReactNode } from "react";
import { sortedChoices } from "~/features/catalogue/specifications/specification";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { t } from "~/locales/translate";
import { FieldNotes, FormSection, SelectField, TextField, useBoundField } from "~/ui/forms/fields";
import type { SpecificationInput } from "./specification-inputs.server";

export function SpecificationFields({ inputs }: { inputs: SpecificationInput[] }): ReactNode {
  if (inputs.length === 0) return null;
  return (
    <FormSection title={t("admin:specifications.inputs.section")}>
      <div className="grid gap-4 sm:grid-cols-3">
        {inputs.map((input) =>
          input.kind === "choices" ? (
            <SeveralChoices key={input.name} {...input} />
          ) : (
            <OneValue key={input.name} {...input} />
          ),
        )}
      </div>
    </FormSection>
  );
}

function OneValue({ name, label, kind, suggestions }: SpecificationInput): ReactNode {
  const list = useId();
  // A form that was opened before the kind changed may hold several values, or one that is neither yes nor no.
  const typed = useBoundField(name).initial.join(", ");
  if (kind === "yesNo") {
    const options = [...new Set(["", t("yes"), t("no"), typed])].map((value) => ({
      value,
      label: value || t("admin:specifications.inputs.blank"),
    }));
    return <SelectField name={name} label={label} options={options} />;
  }
  const offers = suggestions.length > 0;
  return (
    <>
      <TextField
        name={name}
        label={label}
        defaultValue={typed}
        inputMode={kind === "number" ? "decimal" : undefined}
        list={offers ? list : undefined}
        placeholder={offers ? t("admin:specifications.inputs.choice") : undefined}
        className={kind === "text" ? "sm:col-span-3" : undefined}
      />
      <Suggestions id={list} values={suggestions} />
    </>
  );
}

/** Every input holds a comma list. The text field is always sent, which tells "none" from "not in this form". */
function SeveralChoices({ name, label, checkboxes, suggestions }: SpecificationInput): ReactNode {
  const list = useId();
  const { field, initial, control } = useBoundField(name);
  const [own] = useState(() => initial.flatMap(splitCommaList));
  const offered = sortedChoices([...new Set([...checkboxes, ...own])]);
  return (
    <fieldset className="min-w-0 sm:col-span-3">
      <legend className="field-label">{label}</legend>
      <div className="flex flex-wrap gap-2 *:max-w-full *:wrap-anywhere [&>label]:cursor-pointer [&>label]:whitespace-normal [&>label]:has-checked:border-ink">
        {offered.map((choice) => (
          <label key={choice} className="chip">
            <input
              type="checkbox"
              name={name}
              value={joinCommaList([choice])}
              defaultChecked={own.includes(choice)}
            />
            {choice}
          </label>
        ))}
        <input
          {...control}
          type="text"
          autoComplete="off"
          list={suggestions.length > 0 ? list : undefined}
          aria-label={`${label}: ${t("admin:specifications.inputs.other")}`}
          placeholder={t("admin:specifications.inputs.otherHint")}
          className="control flex-1 basis-72"
        />
      </div>
      <Suggestions id={list} values={suggestions.map((choice) => joinCommaList([choice]))} />
      <FieldNotes field={field} />
    </fieldset>
  );
}

function Suggestions({ id, values }: { id: string; values: string[] }): ReactNode {
  if (values.length === 0) return null;
  return (
    <datalist id={id}>
      {values.map((value) => (
        <option key={value}>{value}</option>
      ))}
    </datalist>
  );
}
