import type { ComponentProps, ReactNode } from "react";
import { ActionForm, FormAlert, SubmitButton } from "./action-form";

type Props = Omit<ComponentProps<typeof ActionForm>, "className"> & { readOnly: boolean };

/**
 * An editor that is a whole screen rather than a dialog. Its route exports `afterOwnWrite` as `shouldRevalidate`,
 * so the version changes, and the fields start again, only after a save here.
 */
export function PageForm({ readOnly, children, ...form }: Props): ReactNode {
  return (
    <ActionForm key={form.stored?.baseline.version} {...form} className="card max-w-3xl">
      <fieldset disabled={readOnly} className="min-w-0 space-y-6 p-4 sm:p-6">
        <FormAlert />
        {children}
      </fieldset>
      {!readOnly && (
        <div className="sticky bottom-0 flex justify-end rounded-b-xl border-t bg-surface px-4 py-3 sm:px-6">
          <SubmitButton className="max-sm:flex-1" />
        </div>
      )}
    </ActionForm>
  );
}
