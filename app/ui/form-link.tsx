import type { ComponentProps, ReactNode } from "react";
import { useNavigate, type NavigateOptions } from "react-router";

export interface Destination extends Pick<NavigateOptions, "replace" | "preventScrollReset"> {
  to: string;
}

/**
 * A link that loses nothing typed in `form`. Without JavaScript a real link would, so this one posts the form, by
 * default to `to`, whose action carries the text on.
 */
export function FormLink({
  to,
  replace,
  preventScrollReset,
  ...button
}: Destination & ComponentProps<"button"> & { form: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <button
      formAction={to}
      {...button}
      onClick={(event) => {
        event.preventDefault();
        void navigate(to, { replace, preventScrollReset });
      }}
    />
  );
}
