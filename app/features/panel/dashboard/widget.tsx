import { clsx } from "clsx";
import { useId, type ReactNode } from "react";

interface Props {
  title: string;
  /** Shown to the right of the title. */
  note?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Widget({ title, note, className, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={clsx("card flex min-w-0 flex-col p-4 sm:p-5", className)}>
      <div className="mb-2 flex items-baseline justify-between gap-4">
        <h2 id={titleId} className="font-semibold">
          {title}
        </h2>
        {note && <p className="shrink-0 text-caption text-muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}
