import type { ReactNode } from "react";

/** Messages by input name. */
export type Errors = Record<string, string[] | null | undefined>;

export function inputProps(
  name: string,
  errors: Errors,
): { id: string; name: string; "aria-invalid"?: true; "aria-describedby"?: string; autoFocus?: true } {
  const own = { id: name, name };
  // Without JavaScript, the browser brings the first such input of a refused form into view.
  return errors[name]
    ? { ...own, "aria-invalid": true, "aria-describedby": `${name}-error`, autoFocus: true }
    : own;
}

export function InputError({
  name,
  errors,
  label,
}: {
  name: string;
  errors: Errors;
  label?: string;
}): ReactNode {
  const messages = errors[name];
  if (!messages) return null;
  return (
    <p id={`${name}-error`} className="mt-1 text-caption font-medium text-danger">
      {label && `${label}: `}
      {messages.join(" ")}
    </p>
  );
}
