import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { countOf, hasRows } from "@database/expressions";
import type { Flag } from "@database/tables";
import { normalizeEmail } from "~/lib/email";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import { foldText } from "~/lib/turkish-text";
import type { ManagedUser } from "./user";

export interface Login {
  id: number;
  passwordHash: string;
}

export interface PageOfUsers {
  users: ManagedUser[];
  paging: Paging;
}

export interface UserFigures {
  total: number;
  active: number;
  admins: number;
  editors: number;
}

const MANAGED = ["id", "name", "email", "phone", "role", "active", "lastSignInAt", "version"] as const;

export function findUserByEmail(
  db: Reader,
  email: string,
): Promise<(Login & { name: string; active: Flag }) | undefined> {
  return db
    .selectFrom("users")
    .select(["id", "passwordHash", "name", "active"])
    .where("email", "=", normalizeEmail(email))
    .executeTakeFirst();
}

export function hasAdmin(db: Reader): Promise<boolean> {
  return hasRows(db.selectFrom("users").where("role", "=", "admin"));
}

export async function isLastAdmin(db: Reader, id: number): Promise<boolean> {
  const admins = await db
    .selectFrom("users")
    .select("id")
    .where("role", "=", "admin")
    .where("active", "=", 1)
    .limit(2)
    .execute();
  return admins.length === 1 && admins[0]?.id === id;
}

export async function findManagedUser(db: Reader, id: number): Promise<ManagedUser | null> {
  const row = await db.selectFrom("users").select(MANAGED).where("id", "=", id).executeTakeFirst();
  return row ? { ...row, active: row.active === 1 } : null;
}

export async function listUsers(db: Reader, search: string, page: number): Promise<PageOfUsers> {
  const matching = db.selectFrom("users").where(sql<boolean>`instr(searchKey, ${foldText(search)})`);
  const paging = pagingFor(page, await countOf(matching));
  const rows = await matching
    .select(MANAGED)
    .orderBy("id")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  return { users: rows.map((row) => ({ ...row, active: row.active === 1 })), paging };
}

export function getUserFigures(db: Reader): Promise<UserFigures> {
  return db
    .selectFrom("users")
    .select([
      sql<number>`count(*)`.as("total"),
      sql<number>`count(*) filter (where active)`.as("active"),
      sql<number>`count(*) filter (where role = 'admin')`.as("admins"),
      sql<number>`count(*) filter (where role = 'editor')`.as("editors"),
    ])
    .executeTakeFirstOrThrow();
}
