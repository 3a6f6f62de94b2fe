export const REST_DUES = ["beforeDelivery", "onDelivery", "afterDelivery"] as const;
type RestDue = (typeof REST_DUES)[number];

export interface PaymentPlan {
  /** A whole percentage of the total with KDV, due on acceptance. From 0 to 100. */
  depositPercent: number;
  rest: RestDue;
  /** For `afterDelivery`: how many days after it. */
  days: number;
}

export interface Instalment {
  due: "deposit" | RestDue;
  kurus: number;
  /** What the payments leave of it. */
  openKurus: number;
}

/** The instalments add up to the total, and payments settle the earlier one first. */
export function instalmentsOf(plan: PaymentPlan, totalKurus: number, paidKurus = 0): Instalment[] {
  const depositKurus = Math.round((totalKurus * plan.depositPercent) / 100);
  const restKurus = totalKurus - depositKurus;
  const open = (kurus: number, paid: number): number => Math.max(0, kurus - Math.max(0, paid));
  const instalments: Instalment[] = [
    { due: "deposit", kurus: depositKurus, openKurus: open(depositKurus, paidKurus) },
    { due: plan.rest, kurus: restKurus, openKurus: open(restKurus, paidKurus - depositKurus) },
  ];
  return instalments.filter(({ kurus }) => kurus > 0);
}
