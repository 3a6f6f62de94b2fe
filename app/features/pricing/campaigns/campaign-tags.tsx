import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { own } from "~/ui/own";
import type { PublicCampaign } from "./campaign";

export function CampaignTags({
  campaign,
  className,
}: {
  campaign: PublicCampaign;
  className: string;
}): ReactNode {
  const tags = campaign.target === "all" ? [t("site:list.all")] : campaign.tags;
  if (tags.length === 0) return null;
  return (
    <p className={clsx("flex flex-wrap gap-1.5", className)}>
      {tags.map((tag) => (
        <span key={tag} className="min-w-0 rounded-full border px-3 py-1 text-xs font-medium">
          {own(tag)}
        </span>
      ))}
    </p>
  );
}
