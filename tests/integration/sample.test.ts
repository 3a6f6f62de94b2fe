import { expect, test } from "vitest";
import { aboutSetting } from "~/features/about/settings.server";
import { listRunningCampaigns } from "~/features/campaigns/public.server";
import { findChat } from "~/features/chat/queries.server";
import { HOME_TOPICS } from "~/features/homepage/sections";
import { findQuote } from "~/features/quotes/queries.server";
import { freezeDraft, insertQuote, writeRevision } from "~/features/quotes/writes.server";
import { loadSample, removeSample } from "~/features/sample/commands.server";
import { hasSample, markedTables } from "~/features/sample/queries.server";
import { brandSetting, contactSetting, legalSetting } from "~/features/settings/settings.server";
import { linkSetting } from "~/features/social/settings.server";
import { DAY } from "~/lib/dates";
import { EditConflict } from "~/platform/refusal";
import { actor, addProduct, listing, openTestApp } from "../support/app";
import { tempFolder } from "../support/folders";
import { tinySample } from "../support/sample";

test("the sample never touches the owner's content, and its removal leaves nothing fictitious", async () => {
  const { app, clock } = openTestApp();
  await loadSample(app, await tinySample(tempFolder()));
  const db = app.db.read;
  const categoryId = async (slug: string) =>
    (await db.selectFrom("categories").select("id").where("slug", "=", slug).executeTakeFirstOrThrow()).id;

  const ids = await db.selectFrom("quotes").select("id").execute();
  const quotes = await Promise.all(ids.map(async (key) => (await findQuote(db, key, clock.now))!));
  expect(new Set(quotes.map(({ status }) => status))).toEqual(
    new Set(["new", "preparing", "sent", "accepted", "declined", "expired"]),
  );
  const { customer, sent } = quotes[0]!;
  await app.changes.commit(actor, async (change) => {
    const { id } = await insertQuote(change, customer, { status: "preparing", note: "", consentText: "" });
    await writeRevision(change, id, 1, sent[0]!);
    const own = (await findQuote(change.tx, { id }, change.at))!;
    expect(await freezeDraft(change, own, own.draft!)).toMatch(/^\d{4}-0001$/);
    return null;
  });

  await addProduct(app, "Kendi Şezlongum", { categoryId: await categoryId("dis-mekan") });
  await addProduct(app, "Kendi Kanepem", { categoryId: await categoryId("koltuk-ve-kanepeler") });
  clock.now += 21 * DAY;
  expect((await listing(app, "search=kendi")).products.map(({ price }) => price?.wasKurus)).toEqual([
    null,
    null,
  ]);

  const tables = await categoryId("masalar");
  await app.db.write(async (tx) => {
    await tx
      .updateTable("campaigns")
      .set({ isSample: 0, target: "categories" })
      .where("id", "=", 1)
      .execute();
    await tx.updateTable("campaigns").set({ isSample: 0 }).where("id", "=", 3).execute();
    await tx.insertInto("campaignCategories").values({ campaignId: 1, categoryId: tables }).execute();
  });
  await contactSetting.update(app, actor, 1, { whatsapp: "0533 111 11 11" });
  await legalSetting.update(app, actor, 1, { tradeName: "Çınar Ltd." });
  await linkSetting("facebook").update(app, actor, 1, { sortOrder: 9 });
  await aboutSetting.update(app, actor, 1, { heading: "Biz" });
  expect(await hasSample(app)).toBe(true);

  const { action } = await removeSample(app, actor);
  expect(HOME_TOPICS).toContain(action.split(".")[0]);
  expect(await hasSample(app)).toBe(false);
  expect(await markedTables(db)).toContain("posts");
  expect(await db.selectFrom("categories").select("slug").orderBy("slug").execute()).toEqual([
    { slug: "dis-mekan" },
    { slug: "koltuk-ve-kanepeler" },
    { slug: "masalar" },
  ]);
  expect((await listing(app)).paging.total).toBe(2);
  const ownQuote = await db.selectFrom("quotes").select("id").execute();
  expect(ownQuote).toHaveLength(1);
  expect((await findQuote(db, ownQuote[0]!, clock.now))?.sent[0]?.lines).toEqual(
    sent[0]!.lines.map((line) => ({ ...line, productId: null })),
  );

  expect(await contactSetting.get(app)).toMatchObject({ whatsapp: "0533 111 11 11" });
  expect(await legalSetting.get(app)).toMatchObject({ tradeName: "Çınar Ltd." });
  expect(await findChat(app)).toMatchObject({ phone: "+905331111111" });
  // The third was the owner's too, but named only sample products.
  expect((await listRunningCampaigns(app)).campaigns.map(({ id }) => id)).toEqual([1]);
  expect(JSON.stringify(await db.selectFrom("settings").select("value").execute())).not.toMatch(
    /[Öo]rnek|example\.com|000/,
  );

  await brandSetting.update(app, actor, 2, { name: "Çınar" });
  await expect(brandSetting.update(app, actor, 1, { name: "Eski form" })).rejects.toThrow(EditConflict);
});
