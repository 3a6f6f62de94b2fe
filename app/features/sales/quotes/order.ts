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
  /** Of a later revision that was sent and is neither accepted nor declined. `change`: the buyer asked for another. */
  amendment: Tables["orders"]["amendment"];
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

/** An order from before the upgrade is left alone until the seller gives it a stage or a payment. */
export function isTracked({ predatesStages, stage, payments }: Order): boolean {
  return !predatesStages || stage !== null || payments.length > 0;
}

export function isLate(order: Order, today: string): boolean {
  const { expectedOn, stage, cancellation } = order;
  return (
    isTracked(order) && !cancellation && stage !== "delivered" && expectedOn !== null && expectedOn < today
  );
}
