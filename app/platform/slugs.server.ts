import { sql, type SelectQueryBuilder } from "kysely";
import type { Reader, Writer } from "@database/connection";
import { addressSlug, parseId } from "~/lib/slug";

/** Tables whose rows have an address, with the word that stands in when a name gives no slug. */
const NOUNS = {
  products: "urun",
  categories: "kategori",
  finishes: "renk",
  campaigns: "kampanya",
  posts: "yazi",
};
type Kind = keyof typeof NOUNS;

/** A free slug for `text`. When `owner` gives up another one for it, the old address keeps leading there. */
export async function claimSlug(
  tx: Writer,
  kind: Kind,
  text: string,
  owner?: { id: number; slug: string },
): Promise<string> {
  const base = addressSlug(text, NOUNS[kind]);
  const rows = await rowsOf(tx, kind)
    .select("slug")
    // "." follows "-" in byte order, so this range is the base and its numbered forms.
    .where("slug", ">=", base)
    .where("slug", "<", `${base}.`)
    .where("id", "!=", owner?.id ?? 0)
    .execute();
  // Another row's former address stays its own, for as long as that row exists.
  const former = await tx
    .selectFrom("slugRedirects")
    .select("slug")
    .where("kind", "=", kind)
    .where("slug", ">=", base)
    .where("slug", "<", `${base}.`)
    .where("targetId", "!=", owner?.id ?? 0)
    .where("targetId", "in", rowsOf(tx, kind).select("id"))
    .execute();
  const taken = new Set([...rows, ...former].map((row) => row.slug));
  let slug = base;
  for (let number = 2; taken.has(slug); number++) slug = `${base}-${number}`;

  if (owner && owner.slug !== slug) {
    await tx.replaceInto("slugRedirects").values({ kind, slug: owner.slug, targetId: owner.id }).execute();
  }
  return slug;
}

/** The row that an address names, by its id, its slug or a slug that it once had. */
export async function resolveAddress(db: Reader, kind: Kind, address: string): Promise<number | null> {
  const id = parseId(address);
  if (id) return id;
  const current = await rowsOf(db, kind).select("id").where("slug", "=", address).executeTakeFirst();
  if (current) return current.id;
  const former = await db
    .selectFrom("slugRedirects")
    .select("targetId")
    .where("kind", "=", kind)
    .where("slug", "=", address)
    .executeTakeFirst();
  return former?.targetId ?? null;
}

type Addressed = { addressed: { id: number; slug: string } };

function rowsOf(db: Reader, kind: Kind): SelectQueryBuilder<Addressed, "addressed", object> {
  return db.selectFrom(sql.table(kind).as("addressed")) as unknown as SelectQueryBuilder<
    Addressed,
    "addressed",
    object
  >;
}
