import type { Writer } from "@database/connection";

export async function deleteSecondStep(tx: Writer, userId: number): Promise<void> {
  await tx.deleteFrom("secondSteps").where("userId", "=", userId).execute();
}
