import { setImmediate } from "node:timers/promises";
import { MAX_DOCUMENTS, type NamedFile } from "~/features/catalogue/documents/document";
import type { ProductDocument } from "~/features/catalogue/products/product";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import { countUpload } from "~/features/import/photos/commands.server";
import type { FileResult } from "~/lib/file-result";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { requireDocument } from "./commands.server";
import { matchDocumentName } from "./matching.server";
import { documentsNamed, nameProducts, waitingDocuments } from "./queries.server";
import { attachDocument, keepInTray, replaceDocument, takeFromTray } from "./writes.server";

/** With neither, each file goes where its name says. */
export interface Destination {
  productId?: number;
  /** The key of the document that the file replaces. */
  replaces?: string;
}

type Placed = Pick<FileResult, "outcome" | "text">;

export async function placeDocument(
  app: App,
  actor: Actor,
  file: NamedFile,
  destination: Destination,
): Promise<Placed> {
  let result: Placed = { outcome: "failed", text: "" };
  await app.changes.commit(actor, async (change) => {
    const [placed, activity] = await place(change, file, destination);
    result = placed;
    if (placed.outcome === "repeated") return null;
    return activity ?? countUpload(change, actor, "documents.uploaded");
  });
  return result;
}

async function place(
  change: Change,
  file: NamedFile,
  { productId, replaces }: Destination,
): Promise<[Placed, Activity?]> {
  if (replaces) return placeInstead(change, file, replaces);
  return productId ? placeOnProduct(change, file, productId) : [await placeByName(change, file)];
}

async function placeInstead(change: Change, file: NamedFile, key: string): Promise<[Placed, Activity]> {
  const old = await requireDocument(change.tx, key);
  await replaceDocument(change, old, file);
  const products = await nameProducts(change.tx, old.productIds);
  return [
    {
      outcome: "attached",
      text: t(`admin:documents.results.${products ? "replaced" : "replacedWaiting"}`, { products }),
    },
    { action: "documents.replaced", label: old.fileName },
  ];
}

async function placeOnProduct(
  change: Change,
  file: NamedFile,
  productId: number,
): Promise<[Placed, Activity]> {
  const { draft } = requireRecord(await findStoredProduct(change.tx, productId));
  const namesakes = await documentsNamed(change.tx, file.fileName);
  const title = namesakes.find(({ fileId }) => fileId === file.fileId)?.title ?? "";
  const placed = await placeOn(change, { ...file, title }, [productId]);
  if (placed.outcome === "waiting") throw new Refusal(placed.text);
  const old = namesakes.find(
    ({ fileId, productIds }) => fileId !== file.fileId && productIds.includes(productId),
  );
  const total = (old?.productIds.length ?? 0) - 1;
  const text =
    total > 0 ? `${placed.text}. ${t("admin:documents.results.othersKeepOld", { total })}` : placed.text;
  return [
    { ...placed, text },
    { action: "products.documentsChanged", subjectId: productId, label: draft.name },
  ];
}

/** To the products that have a file of its name, and to the product that its name means. */
async function placeByName(change: Change, file: NamedFile): Promise<Placed> {
  const { tx } = change;
  const namesakes = await documentsNamed(tx, file.fileName);
  const attached = namesakes.filter(({ productIds }) => productIds.length > 0);
  const matches = await matchDocumentName(tx, file.fileName);
  const [match] = matches.length === 1 ? matches : [];
  const old =
    attached.length === 1
      ? attached[0]
      : attached.find(({ fileId, productIds }) =>
          match ? productIds.includes(match) : fileId === file.fileId,
        );
  const waiting = namesakes.find(({ productIds }) => productIds.length === 0);
  if (waiting) await takeFromTray(tx, waiting);
  const document = { ...file, title: (old ?? waiting)?.title ?? "" };

  const ids = [...new Set([...(old?.productIds ?? []), ...(match ? [match] : [])])];
  const reason = attached.length > 1 ? "namesakes" : matches.length > 1 ? "ambiguous" : "unknown";
  const placed: Placed =
    ids.length > 0
      ? await placeOn(change, document, ids)
      : {
          outcome: "waiting",
          text: t(`admin:documents.results.${reason}`, { products: await nameProducts(tx, matches) }),
        };
  if (placed.outcome !== "waiting") return placed;
  await keepInTray(tx, document, placed.text);
  const isReplacement = waiting && waiting.fileId !== file.fileId;
  return isReplacement
    ? { ...placed, text: `${t("admin:documents.results.replacedWaiting")} ${placed.text}` }
    : placed;
}

/** "waiting" when none of them has room. */
async function placeOn(change: Change, document: ProductDocument, ids: number[]): Promise<Placed> {
  const { changed, replaced, full } = await attachDocument(change, document, ids);
  const [outcome, result, about] =
    changed.length > 0
      ? (["attached", replaced.length > 0 ? "replaced" : "attached", changed] as const)
      : full.length === ids.length
        ? (["waiting", "full", full] as const)
        : (["repeated", "repeated", ids.filter((id) => !full.includes(id))] as const);
  const products = await nameProducts(change.tx, about);
  return { outcome, text: t(`admin:documents.results.${result}`, { products, max: MAX_DOCUMENTS }) };
}

/** Tries every waiting name against the catalogue as it is now. Gives how many documents found their product. */
export async function matchDocumentsAgain(app: App, actor: Actor): Promise<number> {
  const done = await app.changes.commit(actor, async (change) => {
    let total = 0;
    for (const document of await waitingDocuments(change.tx).selectAll().execute()) {
      const ids = await matchDocumentName(change.tx, document.fileName);
      // A file of that name that its product has by now is the newer one.
      const namesakes = await documentsNamed(change.tx, document.fileName);
      const isFree =
        ids.length === 1 && !namesakes.some(({ productIds }) => ids.some((id) => productIds.includes(id)));
      if (isFree && (await attachDocument(change, document, ids)).full.length === 0) total++;
      await setImmediate();
    }
    return total > 0 ? { action: "documents.matched" as const, label: String(total), total } : null;
  });
  return done?.total ?? 0;
}
