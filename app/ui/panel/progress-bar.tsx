import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** Each engine has its own name for the filled part, and would paint it green or blue. */
export function ProgressBar({ className, ...progress }: ComponentProps<"progress">): ReactNode {
  return (
    <progress
      className={clsx(
        "appearance-none overflow-hidden rounded-full border-0 bg-wash [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-wash [&::-webkit-progress-value]:bg-accent",
        className,
      )}
      {...progress}
    />
  );
}
