import type { Reader } from "@database/connection";
import { normalizeEmail } from "~/lib/email";

export function findUserByEmail(
  db: Reader,
  email: string,
): Promise<{ id: number; passwordHash: string } | undefined> {
  return db
    .selectFrom("users")
    .select(["id", "passwordHash"])
    .where("email", "=", normalizeEmail(email))
    .executeTakeFirst();
}

export async function hasAdmin(db: Reader): Promise<boolean> {
  return Boolean(
    await db.selectFrom("users").select("id").where("role", "=", "admin").limit(1).executeTakeFirst(),
  );
}
