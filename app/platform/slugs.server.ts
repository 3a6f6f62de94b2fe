import { sql, type SelectQueryBuilder } from "kysely";
import { insertRows } from "@database/bulk";
import type { Reader, Writer } from "@database/connection";
import type { Tables } from "@database/tables";
import { parseId } from "~/lib/ids";
import { addressSlug } from "~/lib/slug";

/** Tables whose rows have a slug, with the fallback word for a name that yields none. */
const NOUNS = {
  products: "urun",
  categories: "kategori",
  collections: "seri",
  specifications: "ozellik",
  finishes: "renk",
  campaigns: "kampanya",
  posts: "yazi",
  ownPages: "sayfa",
  projects: "proje",
};
type Kind = keyof typeof NOUNS;

interface Claim {
  text: string;
  owner?: { id: number; slug: string };
}

/** A free slug for `text`. If `owner` had another slug, that one is kept as a redirect. */
export async function claimSlug(
  tx: Writer,
  kind: Kind,
  text: string,
  owner?: Claim["owner"],
): Promise<string> {
  const [slug = ""] = await claimSlugs(tx, kind, [{ text, owner }]);
  return slug;
}

/** Whether `claimSlug` would give `text` no number. */
export async function isSlugFree(tx: Writer, kind: Kind, text: string, ownerId?: number): Promise<boolean> {
  const slug = addressSlug(text, NOUNS[kind]);
  const holder = (await holdersOf(tx, kind, [slug])).get(slug);
  return holder === undefined || holder === ownerId;
}

/** A different free slug for each claim, in their order. */
export async function claimSlugs(tx: Writer, kind: Kind, claims: Claim[]): Promise<string[]> {
  const bases = claims.map(({ text }) => addressSlug(text, NOUNS[kind]));
  const holders = await holdersOf(tx, kind, [...new Set(bases)]);
  // Continue from the last suffix for each base, instead of counting from the start for every duplicate.
  const lastNumbers = new Map<string, number>();
  const redirects: Tables["slugRedirects"][] = [];

  const slugs = bases.map((base, index) => {
    const owner = claims[index]?.owner;
    let number = lastNumbers.get(base) ?? 0;
    let slug: string;
    do slug = ++number === 1 ? base : `${base}-${number}`;
    while (holders.has(slug) && holders.get(slug) !== owner?.id);
    lastNumbers.set(base, number);
    holders.set(slug, owner?.id ?? 0);
    if (owner && owner.slug !== slug) redirects.push({ kind, slug: owner.slug, targetId: owner.id });
    return slug;
  });
  insertRows(tx, "slugRedirects", redirects, () => "on conflict do update set targetId = excluded.targetId");
  return slugs;
}

/**
 * Finds the rows that hold each base slug or a numbered form of it. A former slug stays reserved while its row
 * exists.
 */
async function holdersOf(tx: Writer, kind: Kind, bases: string[]): Promise<Map<string, number>> {
  const wanted = sql`json_each(${JSON.stringify(bases)}) as base`;
  // ":" follows the digits in byte order. Slugs hold nothing that sorts between a base and its "-0".
  const isForm = sql`slug >= base.value and slug < base.value || '-:'`;
  const { rows } = await sql<{ slug: string; id: number }>`
    select slug, targetId as id from ${wanted} cross join slugRedirects
    where kind = ${kind} and ${isForm} and targetId in (select id from ${sql.table(kind)})
    union all
    select slug, addressed.id from ${wanted} cross join ${sql.table(kind)} as addressed where ${isForm}`.execute(
    tx,
  );
  return new Map(rows.map(({ slug, id }) => [slug, id]));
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
