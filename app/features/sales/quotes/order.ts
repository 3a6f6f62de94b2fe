import type { Tables } from "@database/tables";

export const STAGES = ["deposit", "production", "shipping", "delivered"] as const;
export type Stage = NonNullable<Tables["orders"]["stage"]>;

export interface Payment {
  id: number;
  /** Negative for a refund. */
  amountKurus: number;
  paidOn: string;
  /** For the panel alone. */
  note: string;
}

export interface Order {
  /** The revision that was accepted last. It holds until the buyer accepts a later one. */
  revisionId: number;
  /** The first acceptance. */
  acceptedAt: number;
  /** Null until a deposit is awaited or the seller gives one, so that the buyer is told nothing made up. */
  stage: Stage | null;
  expectedOn: string | null;
  deliveredAt: number | null;
  /** The reason is for the panel alone. */
  cancellation: { at: number; reason: string } | null;
  /** Accepted before orders had stages, so it may long since be paid for and delivered. */
  predatesStages: boolean;
  /** Oldest first. */
  payments: Payment[];
}

export function paidKurus({ payments }: Pick<Order, "payments">): number {
  return payments.reduce((sum, { amountKurus }) => sum + amountKurus, 0);
}
