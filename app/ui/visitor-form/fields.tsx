import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { useVisitorForm } from "./visitor-form";

interface FieldProps {
  name: string;
  label: string;
  required?: boolean;
  className?: string;
}

interface Binding {
  value: string | undefined;
  error: ReactNode;
  control: { id: string; name: string; "aria-invalid"?: true; "aria-describedby"?: string };
}

function useBinding(name: string): Binding {
  const { form, values, errors } = useVisitorForm();
  const id = `${form}-${name}`;
  const message = errors[name];
  return {
    value: values[name],
    error: message && (
      <p id={`${id}-error`} className="mt-1.5 text-caption font-medium text-danger">
        {message}
      </p>
    ),
    control: { id, name, ...(message && { "aria-invalid": true, "aria-describedby": `${id}-error` }) },
  };
}

function Labelled({
  binding,
  label,
  required,
  className,
  children,
}: Omit<FieldProps, "name"> & { binding: Binding; children: ReactNode }): ReactNode {
  return (
    <div className={clsx("min-w-0", className)}>
      <label htmlFor={binding.control.id} className="field-label" data-required={required || undefined}>
        {label}
      </label>
      {children}
      {binding.error}
    </div>
  );
}

export function InputField({
  name,
  label,
  className,
  defaultValue,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  const binding = useBinding(name);
  return (
    <Labelled {...{ binding, label, className }} required={input.required}>
      <input
        type="text"
        defaultValue={binding.value ?? defaultValue}
        className="control"
        {...binding.control}
        {...input}
      />
    </Labelled>
  );
}

export function MessageField({
  name,
  label,
  className,
  defaultValue,
  ...input
}: FieldProps & ComponentProps<"textarea">): ReactNode {
  const binding = useBinding(name);
  return (
    <Labelled {...{ binding, label, className }} required={input.required}>
      <textarea
        rows={4}
        defaultValue={binding.value ?? defaultValue}
        className="control block py-2.5"
        {...binding.control}
        {...input}
      />
    </Labelled>
  );
}

export function ConsentField({ wording, className }: { wording: string; className?: string }): ReactNode {
  const { value, error, control } = useBinding("consent");
  return (
    <div className={clsx("text-sm", className)}>
      <label className="flex min-h-11 cursor-pointer items-center gap-3">
        <input type="checkbox" required defaultChecked={Boolean(value)} {...control} />
        {`${wording} *`}
      </label>
      <p className="pl-7.5">
        <PrivacyLink />
      </p>
      {error}
    </div>
  );
}

/** In a new tab, so that what was typed stays. */
export function PrivacyLink(): ReactNode {
  return (
    <a href={href("/privacy")} target="_blank" className="link text-muted underline">
      {t("site:form.privacyLink")}
    </a>
  );
}
