import type { Reader } from "@database/connection";
import type { Salesperson } from "./quote";

/** The first of these users who is active and has a name for print. An address that signs in is never one. */
export async function findSalesperson(db: Reader, userIds: (number | null)[]): Promise<Salesperson | null> {
  for (const id of userIds) {
    const user = await db
      .selectFrom("users")
      .select(["name", "phone"])
      .where("id", "=", id)
      .where("active", "=", 1)
      .executeTakeFirst();
    if (user && !user.name.includes("@")) return user;
  }
  return null;
}
