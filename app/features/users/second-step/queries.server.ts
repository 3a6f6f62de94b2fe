import type { Reader } from "@database/connection";

/** How many recovery codes are left. Null while the second step is off. */
export async function findSecondStep(db: Reader, userId: number): Promise<{ codesLeft: number } | null> {
  const row = await db
    .selectFrom("secondSteps")
    .select("recoveryHashes")
    .where("userId", "=", userId)
    .executeTakeFirst();
  return row ? { codesLeft: (JSON.parse(row.recoveryHashes) as string[]).length } : null;
}
