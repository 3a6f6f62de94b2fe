import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface CampaignsTables {
  campaigns: {
    id: Generated<number>;
    title: string;
    titleKey: string;
    slug: string;
    description: string;
    descriptionKey: string;
    /** One a line. */
    conditions: string;
    imageId: string | null;
    percent: number;
    startsAt: number;
    /** The first instant after its last day. */
    endsAt: number;
    target: "all" | "categories" | "products";
    active: Flag;
    featured: Flag;
    isSample: Flag;
    version: Generated<number>;
    updatedAt: number;
  };
  campaignHistory: { id: Generated<number>; terms: string; since: number; until: number | null };
  campaignCategories: { campaignId: number; categoryId: number };
  campaignProducts: { campaignId: number; productId: number };
}
