import type { Tables } from "@database/tables";

export type LostReason = NonNullable<Tables["quotes"]["lostReason"]>;

/** Those that a buyer can give. */
export const BUYER_REASONS = ["price", "leadTime", "competitor", "project", "other"] as const;
export const LOST_REASONS = ["price", "leadTime", "competitor", "project", "noReply", "other"] as const;

/** Why a quote was lost. For the panel alone. */
export interface Loss {
  lostReason: LostReason | null;
  lostNote: string;
}

export const NO_LOSS: Loss = { lostReason: null, lostNote: "" };
