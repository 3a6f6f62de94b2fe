import { setImmediate } from "node:timers/promises";
import { anyOf } from "@database/expressions";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import { MINUTE } from "~/lib/dates";
import { documentFormatOf } from "~/lib/document";
import type { FileResult } from "~/lib/file-result";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, ActivityAction, Actor, Change } from "~/platform/changes.server";
import { explainFailure } from "~/platform/failures.server";
import { forEachPhoto } from "~/platform/files/decoder.server";
import { storeImage } from "~/platform/files/images.server";
import type { Body } from "~/platform/forms/body.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { moveClaimedPhotos } from "./claims.server";
import { countTrayPhotos, trayInOrder } from "./queries.server";
import { attachPhotos, placePhoto } from "./writes.server";

const MAX_NAME_LENGTH = 255;
/** Uploads that follow one another this closely share one entry in the activity log. */
const SAME_ENTRY_MS = 10 * MINUTE;

/** One transaction per file, so that a bad file does not fail the others. */
export async function receivePhotos(
  app: App,
  actor: Actor,
  { files, writeError }: Pick<Body, "files" | "writeError">,
): Promise<FileResult[]> {
  const results: FileResult[] = [];
  const placements: Promise<void>[] = [];
  const receive = async (index: number, file: Body["files"][number]): Promise<void> => {
    const name = cleanLine(file.name).slice(0, MAX_NAME_LENGTH);
    try {
      if (writeError) throw writeError;
      if (documentFormatOf(name)) throw new Refusal(t("admin:photos.isDocument"));
      const { id: fileId } = await storeImage(app, file.path, "photo");
      // Converted side by side, but placed in the order that they were sent in.
      await Promise.all(placements.slice(0, index));
      await app.changes.commit(actor, async (change) => {
        const placed = await placePhoto(change, { fileId, name });
        const result =
          placed.outcome === "waiting" ? placed.reason : placed.replaces ? "replaced" : placed.outcome;
        const text = t(`admin:photos.results.${result}`, {
          products: placed.products,
          max: PRODUCT_PHOTOS.max,
        });
        results[index] = { name, outcome: placed.outcome, text };
        return placed.outcome === "repeated" ? null : countUpload(change, actor, "photos.uploaded");
      });
    } catch (error) {
      const { message } = explainFailure(error, t("admin:images.failed.image"));
      results[index] = { name, outcome: "failed", text: message };
    }
  };
  await forEachPhoto(files.entries(), ([index, file]) => (placements[index] = receive(index, file)));
  return results;
}

/** Replaces the last entry rather than editing it, because only a new id raises the revision. */
export async function countUpload(
  { tx, at }: Change,
  actor: Actor,
  action: ActivityAction,
): Promise<Activity> {
  const earlier = await tx
    .deleteFrom("activity")
    .where("action", "=", action)
    .where("userId", "is", actor.source === "panel" ? actor.userId : null)
    .where("at", ">", at - SAME_ENTRY_MS)
    .returning("label")
    .execute();
  return { action, label: String(earlier.reduce((total, { label }) => total + Number(label), 1)) };
}

/** Tries every waiting name against the catalogue as it is now. Gives how many photos found their product. */
export async function matchTrayAgain(app: App, actor: Actor): Promise<number> {
  const done = await app.changes.commit(actor, async (change) => {
    // Move photos first, which may free a slot for a photo in the tray.
    const moved = await moveClaimedPhotos(change);
    const photos = await trayInOrder(change.tx).execute();
    let attached = 0;
    for (const photo of photos) {
      if ((await placePhoto(change, photo)).outcome === "attached") attached++;
      // SQLite calls are synchronous, so yield to let other requests run.
      await setImmediate();
    }
    const total = moved + Math.max(attached, photos.length - (await countTrayPhotos(change.tx)));
    return total > 0 ? { action: "photos.matched" as const, label: String(total), total } : null;
  });
  return done?.total ?? 0;
}

/** All of them or none, after the photos that the product has. Gives the product's name. */
export async function assignPhotos(
  app: App,
  actor: Actor,
  ids: number[],
  productId: number,
): Promise<string> {
  const { label } = await app.changes.commit(actor, async (change) => {
    const photos = await trayInOrder(change.tx).where("id", "in", anyOf(ids)).execute();
    if (photos.length === 0) throw new Refusal(t("admin:photos.gone"));
    const product = requireRecord(await findStoredProduct(change.tx, productId));
    const { name, photos: own } = product.draft;
    const order = [...new Set([...own, ...photos].map(({ fileId }) => fileId))];
    const { max } = PRODUCT_PHOTOS;
    if (order.length > max) throw new Refusal(t("admin:photos.noRoom", { name, max, total: own.length }));
    await attachPhotos(
      change,
      product,
      order,
      photos.map((photo) => ({ ...photo, number: null })),
    );
    return { action: "products.photosAdded", subjectId: productId, label: name };
  });
  return label;
}

export async function discardPhotos(app: App, actor: Actor, ids: number[]): Promise<number> {
  const { label } = await app.changes.commit(actor, async ({ tx }) => {
    const gone = await tx.deleteFrom("trayPhotos").where("id", "in", anyOf(ids)).returning("id").execute();
    if (gone.length === 0) throw new Refusal(t("admin:photos.gone"));
    return { action: "photos.discarded", label: String(gone.length) };
  });
  return Number(label);
}
