import type { Period } from "~/features/pricing/prices/price";
import { href } from "~/lib/href";
import type { ImageField, Picture } from "~/lib/picture";

export const CAMPAIGN_IMAGE: ImageField<"image"> = { name: "image", kind: "image", max: 1 };

export const TARGETS = ["all", "categories", "products"] as const;
type Target = (typeof TARGETS)[number];

export type CampaignStatus = "running" | "scheduled" | "empty" | "ended" | "inactive";

interface CampaignFacts extends Period {
  title: string;
  slug: string;
  description: string;
  conditions: string[];
  percent: number;
  target: Target;
  featured: boolean;
}

/** A blank slug is made from the title. Of the two lists, only the one that `target` names is stored. */
export interface CampaignDraft extends CampaignFacts {
  active: boolean;
  imageId: string | null;
  categoryIds: number[];
  productCodes: string[];
}

export interface AdminCampaign extends CampaignFacts {
  id: number;
  version: number;
  active: boolean;
  picture: Picture | null;
  categoryIds: number[];
  /** Of the first few. */
  categoryNames: string[];
  chosenCount: number;
  /** It covers a product that visitors can see. */
  hasProducts: boolean;
}

export interface PublicCampaign extends CampaignFacts {
  id: number;
  picture: Picture | null;
  /** The categories that it targets, or those of its chosen products: a few names, and how many more. */
  tags: string[];
  updatedAt: number;
}

/** `now` is the server's clock, which the browser renders with too, so that both print the same time left. */
export interface RunningCampaigns {
  campaigns: PublicCampaign[];
  now: number;
}

export function statusOf(
  campaign: Period & { active: boolean; hasProducts: boolean },
  now: number,
): CampaignStatus {
  if (!campaign.active) return "inactive";
  if (now >= campaign.endsAt) return "ended";
  if (!campaign.hasProducts) return "empty";
  return now < campaign.startsAt ? "scheduled" : "running";
}

export function campaignPath({ slug }: { slug: string }): string {
  return href("/campaigns/:slug", { slug });
}
