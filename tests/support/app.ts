import { scryptSync } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { onTestFinished } from "vitest";
import { migrate } from "@database/migrate";
import type { CategoryDraft } from "~/features/catalogue/categories/category";
import { createCategory } from "~/features/catalogue/categories/commands.server";
import { readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { listPublicProducts, type Listing } from "~/features/catalogue/listing/listing.server";
import { createProduct, updateProduct } from "~/features/catalogue/product-admin/commands.server";
import { priceQuestion } from "~/features/catalogue/product-admin/price-question";
import { BLANK_DRAFT, type ProductDraft } from "~/features/catalogue/products/product";
import { readRates } from "~/features/catalogue/products/rates.server";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import type { Role } from "~/features/users/user";
import { closeApp, openApp, type App } from "~/platform/app.server";
import { DATABASE_FILE } from "~/platform/backup/layout.server";
import { readConfig } from "~/platform/config.server";
import { ADMIN } from "./command-line";
import { tempFolder } from "./folders";

export const actor = { source: "command" } as const;

const emptyDatabase = new Sqlite(":memory:");
migrate(emptyDatabase);

/** Running the migrations takes longer than most tests do. */
function migratedFolder() {
  const dataDir = tempFolder();
  const file = path.join(dataDir, DATABASE_FILE);
  mkdirSync(path.dirname(file));
  writeFileSync(file, emptyDatabase.serialize());
  return dataDir;
}

/** A site on a real SQLite file, with a clock that the test moves. */
export function openTestApp(dataDir = migratedFolder(), env: Record<string, string> = {}) {
  const clock = { now: Date.UTC(2027, 0, 5, 9) };
  const app = openApp(readConfig({ DATA_DIR: dataDir, ...env }), () => clock.now);
  onTestFinished(() => closeApp(app));
  return { app, clock, dataDir };
}

// A hash names its own cost, and the real one takes a quarter of a second at every sign-in.
const QUICK_HASH = `scrypt$16$1$1$$${scryptSync(ADMIN.password, "", 32, { N: 16, r: 1, p: 1 }).toString("base64")}`;

/** A user with `ADMIN`'s password. */
export async function addAccount(dataDir: string, email = ADMIN.email, role: Role = "admin") {
  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  const user = { email, role, name: "Örnek Kullanıcı", passwordHash: QUICK_HASH, createdAt: app.now() };
  await app.db.write((tx) => tx.insertInto("users").values(user).execute());
  await closeApp(app);
}

export function categoryDraft(name: string, changes: Partial<CategoryDraft> = {}): CategoryDraft {
  const blank = {
    parentId: null,
    slug: "",
    description: "",
    imageId: null,
    metaTitle: "",
    metaDescription: "",
  };
  return { ...blank, name, active: true, sortOrder: 1, ...changes };
}

export async function addCategory(app: App, name: string, changes: Partial<CategoryDraft> = {}) {
  return (await createCategory(app, actor, categoryDraft(name, changes))).subjectId!;
}

export async function addProduct(app: App, name: string, changes: Partial<ProductDraft> = {}) {
  const categoryId =
    changes.categoryId ??
    (await readCategoryTree(app.db.read)).all[0]?.id ??
    (await addCategory(app, "Genel"));
  const draft = {
    ...BLANK_DRAFT,
    name,
    priceKurus: 100_00,
    finishIds: [],
    photos: [],
    ...changes,
    categoryId,
  };
  return (await createProduct(app, actor, draft, priceQuestion(undefined, draft, {}) ?? "")).subjectId;
}

export async function storedProduct(app: App, id: number) {
  return (await findStoredProduct(app.db.read, id))!;
}

export async function editProduct(app: App, id: number, changes: Partial<ProductDraft>) {
  const { version, draft } = await storedProduct(app, id);
  const edited = { ...draft, ...changes };
  await updateProduct(
    app,
    actor,
    id,
    version,
    edited,
    priceQuestion(draft, edited, await readRates(app.db.read)) ?? "",
  );
}

export function listing(app: App, query: string | Record<string, string> = "") {
  return listPublicProducts(app, new URLSearchParams(query));
}

/** The counts of the filter options with this parameter, by their values. */
export function optionCounts({ groups }: Listing, name: string) {
  const options = groups.flatMap((group) => group.options).filter((option) => option.name === name);
  return Object.fromEntries(options.map(({ value, total }) => [value, total]));
}

export async function listedNames(app: App, query: string | Record<string, string> = "") {
  return (await listing(app, query)).products.map((product) => product.name);
}
