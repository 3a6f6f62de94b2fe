import { clsx } from "clsx";
import { useEffect, useRef, type ComponentProps, type ReactNode } from "react";
import { ActionForm, FormAlert, SubmitButton } from "./action-form";
import { useTypingHeld } from "./use-typing-held";

type Props = Omit<ComponentProps<typeof ActionForm>, "className"> & {
  readOnly: boolean;
  isWide?: boolean;
  /** Its tabs and pages differ only in the query, and each has other fields. */
  isPaged?: boolean;
};

/**
 * An editor that is a whole screen rather than a dialog. Its route exports `afterOwnWrite` as `shouldRevalidate`,
 * so the version changes, and the fields start again, only after a save here.
 */
export function PageForm({ readOnly, isWide, isPaged, children, ...form }: Props): ReactNode {
  const version = form.stored?.baseline.version;
  const frame = useRef<HTMLDivElement>(null);
  const focused = useRef<string>(null);

  // Starting again replaces every control, the one with the keyboard's focus included.
  useEffect(() => {
    if (focused.current !== null)
      frame.current?.querySelector<HTMLElement>(focused.current)?.focus({ preventScroll: true });
  }, [version]);
  const rememberFocus = (): void => {
    const name = document.activeElement?.getAttribute("name");
    focused.current = name ? `[name="${name}"]` : "[data-save] button";
  };

  return (
    <div ref={frame} data-paged={isPaged} onSubmit={rememberFocus}>
      <ActionForm key={version} {...form} className={clsx("card", !isWide && "max-w-3xl")}>
        <fieldset
          disabled={readOnly}
          onBeforeInput={useTypingHeld()}
          className="min-w-0 space-y-6 p-4 sm:p-6"
        >
          <FormAlert />
          {children}
        </fieldset>
        {!readOnly && (
          <div
            data-save
            className="sticky bottom-0 flex justify-end rounded-b-xl border-t bg-surface px-4 py-3 sm:px-6"
          >
            <SubmitButton className="max-sm:flex-1" />
          </div>
        )}
      </ActionForm>
    </div>
  );
}
