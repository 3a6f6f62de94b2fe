import { countOf } from "@database/expressions";
import { flag } from "@database/tables";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import type { Body } from "~/platform/forms/body.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { receiveUploads, type Received } from "./receive.server";
import { attach, discardUploads, removeLooseFiles, storeLoose } from "./store.server";

const MAX_SELLER_FILES = 20;

/** Attaches the form's good files, and names the others. */
export async function addAttachments(
  app: App,
  actor: Actor,
  quoteId: number,
  body: Body,
  isShown: boolean,
): Promise<Received> {
  if (body.writeError) throw body.writeError;
  const received = await receiveUploads(body, [], (staged, bytes) => storeLoose(app, staged, bytes));
  const { uploads } = received;
  if (uploads.length === 0) return received;
  try {
    await app.changes.commit(actor, async (change) => {
      const { tx } = change;
      requireRecord(await tx.selectFrom("quotes").select("id").where("id", "=", quoteId).executeTakeFirst());
      const held = await countOf(
        tx.selectFrom("attachments").where("quoteId", "=", quoteId).where("sender", "=", "seller"),
      );
      if (held + uploads.length > MAX_SELLER_FILES)
        throw new Refusal(t("admin:attachments.full", { max: MAX_SELLER_FILES }));
      await attach(change, quoteId, uploads, "seller", isShown);
      return { action: "quotes.fileAdded", subjectId: quoteId, label: "" };
    });
  } catch (error) {
    await discardUploads(app, uploads);
    throw error;
  }
  return received;
}

export function showAttachment(
  app: App,
  actor: Actor,
  quoteId: number,
  id: number,
  isShown: boolean,
): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    requireRecord(
      await tx
        .updateTable("attachments")
        .set({ isShown: flag(isShown) })
        .where((row) => row.and({ id, quoteId, sender: "seller" }))
        .returning("id")
        .executeTakeFirst(),
    );
    return { action: isShown ? "quotes.fileShown" : "quotes.fileHidden", subjectId: quoteId, label: "" };
  });
}

export async function deleteAttachment(app: App, actor: Actor, quoteId: number, id: number): Promise<void> {
  await app.changes.commit(actor, async ({ tx }) => {
    requireRecord(
      await tx
        .deleteFrom("attachments")
        .where((row) => row.and({ id, quoteId }))
        .returning("id")
        .executeTakeFirst(),
    );
    return { action: "quotes.fileDeleted", subjectId: quoteId, label: "" };
  });
  await removeLooseFiles(app);
}
