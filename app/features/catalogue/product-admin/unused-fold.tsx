import type { ReactNode } from "react";
import { useActionData } from "react-router";
import { FormFold } from "~/ui/forms/form-fold";

/** Folds fields that no product uses. A form that comes back unsaved shows them, with what was typed. */
export function UnusedFold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <FormFold title={title} isOpen={useActionData<unknown>() !== undefined}>
      <div className="mt-2 space-y-4">{children}</div>
    </FormFold>
  );
}
