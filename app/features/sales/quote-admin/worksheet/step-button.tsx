import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { IntentButton } from "~/ui/forms/intent-button";
import type { Step } from "./steps";
import { useWorksheetActions, type Focus } from "./use-worksheet";

export const SMALL_BUTTON =
  "inline-flex min-h-11 items-center gap-1.5 rounded-lg px-2.5 text-sm font-medium hover:bg-wash disabled:opacity-35";

/** With JavaScript the worksheet changes in place. Without it the server takes the same step, and saves nothing. */
export function StepButton({
  step,
  focus,
  onClick,
  ...button
}: ComponentProps<typeof IntentButton> & { step: Step; focus?: Focus }): ReactNode {
  const { take } = useWorksheetActions();
  const press = (event: MouseEvent<HTMLButtonElement>): void => {
    event.preventDefault();
    // The second tap of a double tap would land on the next line's button.
    if (event.detail > 1 && "verb" in step && step.verb === "remove") return;
    onClick?.(event);
    take(step, focus);
  };
  return <IntentButton name="step" value={JSON.stringify(step)} onClick={press} {...button} />;
}
