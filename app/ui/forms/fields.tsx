import { useField, type FieldMetadata } from "@conform-to/react";
import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { valueList } from "~/lib/forms";
import { Select } from "~/ui/select";
import { useHydrated } from "~/ui/use-hydrated";

export interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  required?: boolean;
  className?: string;
}

export interface BoundField {
  field: FieldMetadata;
  /** What the form started with, or what was typed before it came back from the server. */
  initial: string[];
  /** For each radio button or checkbox of a group. */
  choice: { name: string; autoFocus: boolean };
  control: {
    id: string;
    name: string;
    "aria-invalid"?: true;
    "aria-describedby": string;
    autoFocus: boolean;
  };
}

export function useBoundField(name: string): BoundField {
  const [field] = useField(name);
  const hydrated = useHydrated();
  const control = {
    id: field.id,
    name,
    "aria-invalid": field.errors ? true : undefined,
    "aria-describedby": field.descriptionId,
    // Without JavaScript, the browser brings the first such field of a refused form into view.
    autoFocus: !hydrated && field.errors !== undefined,
  } as const;
  return {
    field,
    initial: valueList(field.initialValue),
    control,
    choice: { name, autoFocus: control.autoFocus },
  };
}

export function FieldFrame({
  field,
  label,
  hint,
  required,
  className,
  children,
}: Omit<FieldProps, "name"> & { field: FieldMetadata; children: ReactNode }): ReactNode {
  return (
    <div className={clsx("min-w-0", className)}>
      <label htmlFor={field.id} className="field-label" data-required={required || undefined}>
        {label}
      </label>
      {children}
      <FieldNotes field={field} hint={hint} />
    </div>
  );
}

export function FieldNotes({ field, hint }: { field: FieldMetadata; hint?: ReactNode }): ReactNode {
  return (
    <div id={field.descriptionId} className="text-caption *:mt-1.5">
      {field.errors?.map((error) => (
        <p key={error} className="font-medium text-danger">
          {error}
        </p>
      ))}
      {hint && <p className="text-muted">{hint}</p>}
    </div>
  );
}

export function TextField({
  name,
  label,
  hint,
  className,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  const { field, initial, control } = useBoundField(name);
  return (
    <FieldFrame {...{ field, label, hint, className }} required={input.required}>
      <input
        type="text"
        autoComplete="off"
        defaultValue={initial[0]}
        className={clsx("control", input.type === "color" && "p-1")}
        {...control}
        {...input}
      />
    </FieldFrame>
  );
}

export function TextAreaField({
  name,
  label,
  hint,
  className,
  ...input
}: FieldProps & ComponentProps<"textarea">): ReactNode {
  const { field, initial, control } = useBoundField(name);
  return (
    <FieldFrame {...{ field, label, hint, className }} required={input.required}>
      <textarea rows={4} defaultValue={initial[0]} className="control block py-2.5" {...control} {...input} />
    </FieldFrame>
  );
}

export function SelectField({
  name,
  options,
  onChange,
  ...frame
}: FieldProps & Pick<ComponentProps<typeof Select>, "options" | "onChange">): ReactNode {
  const { field, initial, control } = useBoundField(name);
  return (
    <FieldFrame field={field} {...frame}>
      <Select
        options={options}
        defaultValue={initial[0]}
        required={frame.required}
        onChange={onChange}
        {...control}
      />
    </FieldFrame>
  );
}

export function CheckboxField({ name, label, hint, className }: FieldProps): ReactNode {
  const { field, initial, control } = useBoundField(name);
  return (
    <div className={className}>
      <label className="flex min-h-11 w-fit cursor-pointer items-center gap-3">
        <input type="checkbox" defaultChecked={initial.length > 0} {...control} />
        {label}
      </label>
      <div className="-mt-2 pl-7.5">
        <FieldNotes field={field} hint={hint} />
      </div>
    </div>
  );
}

export function CheckboxGroupField({
  name,
  label,
  hint,
  options,
}: FieldProps & { options: { value: string; label: ReactNode }[] }): ReactNode {
  const { field, initial, choice } = useBoundField(name);
  return (
    <fieldset aria-describedby={field.descriptionId} className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{label}</legend>
      <div className="flex flex-wrap gap-2">
        {options.map((option) => (
          <label key={option.value} className="chip max-w-full cursor-pointer has-checked:border-ink">
            <input
              type="checkbox"
              {...choice}
              value={option.value}
              defaultChecked={initial.includes(option.value)}
            />
            <span className="flex min-w-0 items-center gap-2 wrap-anywhere whitespace-normal">
              {option.label}
            </span>
          </label>
        ))}
      </div>
      <FieldNotes field={field} hint={hint} />
    </fieldset>
  );
}

export function FormSection({
  title,
  heading: Heading = "h3",
  children,
}: {
  title: string;
  heading?: "h2" | "h3";
  children: ReactNode;
}): ReactNode {
  return (
    <section className="space-y-4 border-t pt-6">
      <Heading className="font-semibold">{title}</Heading>
      {children}
    </section>
  );
}
