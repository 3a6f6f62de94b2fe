import { FormFold } from "~/ui/forms/form-fold";
import { useFormMetadata } from "@conform-to/react";
import { useState, type ReactNode } from "react";

/** Folds fields that no product uses. A refused form comes back unfolded, with what was typed in sight. */
export function UnusedFold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const isRefused = Object.keys(useFormMetadata().allErrors).length > 0;
  const [wasRefused, setWasRefused] = useState(false);
  if (isRefused && !wasRefused) setWasRefused(true);
  return (
    <FormFold title={title} isOpen={isRefused || wasRefused}>
      <div className="mt-2 space-y-4">{children}</div>
    </FormFold>
  );
}
