import { createContext, use, type ComponentProps, type MouseEvent, type ReactNode } from "react";
import { IntentButton } from "~/ui/forms/intent-button";
import type { Step } from "./steps";

/** `anchor` is the id of the element that gets the focus afterwards. */
export const StepContext = createContext<(step: Step, anchor: string) => void>(() => undefined);

/** With JavaScript the grid changes in place. Without it the server takes the same step, and saves nothing. */
export function StepButton({
  step,
  anchor,
  ...button
}: ComponentProps<"button"> & { step: Step; anchor: string }): ReactNode {
  const take = use(StepContext);
  const onClick = (event: MouseEvent): void => {
    event.preventDefault();
    take(step, anchor);
  };
  return <IntentButton name="step" value={step} anchor={anchor} onClick={onClick} {...button} />;
}
