import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Image } from "~/ui/picture";
import type { PublicCampaign } from "./campaign";

interface Props {
  campaign: PublicCampaign;
  sizes: string;
  priority?: boolean;
  className: string;
  children?: ReactNode;
}

export function CampaignPhoto({
  campaign: { picture, percent },
  className,
  children,
  ...image
}: Props): ReactNode {
  return (
    <div className={clsx("relative flex min-w-0 items-center justify-center bg-tile", className)}>
      {picture ? (
        <Image picture={picture} alt="" {...image} className="absolute size-full object-cover" />
      ) : (
        <span aria-hidden className="heading text-7xl text-tile-accent lg:text-8xl">
          {t("site:campaigns.percent", { percent })}
        </span>
      )}
      {children}
    </div>
  );
}
