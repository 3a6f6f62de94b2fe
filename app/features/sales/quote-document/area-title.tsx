import type { ReactNode } from "react";
import type { AreaHeading } from "./document";

export function AreaTitle({ heading, as: Title }: { heading: AreaHeading; as: "h2" | "h3" }): ReactNode {
  return (
    <div className="flex flex-wrap items-baseline justify-between gap-x-4">
      <Title className="heading min-w-0 text-xl wrap-anywhere">
        {heading.name}{" "}
        {heading.times && <span className="whitespace-nowrap text-accent">{heading.times}</span>}
      </Title>
      {heading.hint && <p className="text-caption font-normal text-muted">{heading.hint}</p>}
    </div>
  );
}
