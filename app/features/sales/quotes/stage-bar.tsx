import { clsx } from "clsx";
import type { ReactNode } from "react";

export interface StageStep {
  label: string;
  state: "done" | "current" | "ahead";
}

const TONES = { done: "bg-success", current: "bg-accent", ahead: "bg-wash" };

/** An order's stages, for the seller and the buyer. */
export function StageBar({
  label: name,
  steps,
  className,
}: {
  label: string;
  steps: StageStep[];
  className?: string;
}): ReactNode {
  return (
    <ol aria-label={name} className={clsx("flex gap-1.5 text-caption", className)}>
      {steps.map(({ label, state }) => (
        <li
          key={label}
          aria-current={state === "current" ? "step" : undefined}
          className={clsx("flex-1", state === "current" ? "font-semibold" : "text-muted")}
        >
          <span className={clsx("mb-1.5 block h-1.5 rounded-full", TONES[state])} />
          {label}
        </li>
      ))}
    </ol>
  );
}
