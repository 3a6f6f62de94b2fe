import { clsx } from "clsx";
import type { ReactNode } from "react";
import { shortCount } from "~/lib/numbers";

const TONES = {
  neutral: "bg-wash text-muted",
  success: "bg-success/10 text-success",
  accent: "bg-accent/10 text-accent",
};

export function Badge({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-block rounded-full px-2.5 py-1 text-xs font-semibold whitespace-nowrap",
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}

const PHOTO_TONES = {
  plain: "bg-white text-on-tile",
  accent: "bg-tile-accent text-white",
  dark: "bg-on-tile text-white",
};

export function PhotoBadge({
  tone = "plain",
  children,
}: {
  tone?: keyof typeof PHOTO_TONES;
  children: ReactNode;
}): ReactNode {
  return <span className={clsx("photo-badge", PHOTO_TONES[tone])}>{children}</span>;
}

export function CountBadge({ count, className }: { count: number; className?: string }): ReactNode {
  if (count === 0) return null;
  return <span className={clsx("count-badge", className)}>{shortCount(count)}</span>;
}
