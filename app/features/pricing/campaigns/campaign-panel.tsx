import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { PublicCampaign } from "./campaign";
import { CampaignPhoto } from "./campaign-photo";

/** The green background is dark in both themes, so its content always uses the dark theme's colours. */
export const ON_DEEP =
  "bg-deep text-on-deep [--color-accent:#ec9468] [--color-line:#ffffff33] [--color-muted:#d0cdc2] [--focus-color:#fff] dark:border";

interface Props {
  campaign: PublicCampaign;
  priority?: boolean;
  /** Puts the picture after the text on wide screens. */
  mirrored?: boolean;
  children: ReactNode;
}

export function CampaignPanel({ campaign, priority, mirrored, children }: Props): ReactNode {
  return (
    <div className={clsx("overflow-hidden rounded-xl md:flex", ON_DEEP, mirrored && "flex-row-reverse")}>
      <CampaignPhoto
        campaign={campaign}
        sizes="(min-width: 768px) 750px, 100vw"
        priority={priority}
        className="shrink-0 max-md:aspect-3/2 md:min-h-80 md:w-1/2 lg:min-h-105 lg:w-[57.5%]"
      />
      <div className="flex min-w-0 flex-1 flex-col items-start justify-center p-6 *:max-w-full sm:p-8 xl:p-14">
        {children}
      </div>
    </div>
  );
}
