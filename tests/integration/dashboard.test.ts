import { describe, expect, test } from "vitest";
import { deleteProducts } from "~/features/catalogue/product-admin/commands.server";
import { setSectionVisible } from "~/features/content/homepage/sections.server";
import { AREAS, parseActivityFilter } from "~/features/panel/activity/filter";
import { listActivity } from "~/features/panel/activity/queries.server";
import { actionsIn } from "~/features/panel/activity/topics.server";
import { recordBackup } from "~/features/panel/backup/commands.server";
import { getDashboard } from "~/features/panel/dashboard/queries.server";
import { removeSample } from "~/features/panel/sample/commands.server";
import { periodOf } from "~/features/pricing/campaigns/period";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { receiveReview } from "~/features/sales/reviews/commands.server";
import { brandSetting, legalSetting, contactSetting } from "~/features/settings/settings.server";
import type { Role, User } from "~/features/users/user";
import { DAY, formatAgo, HOUR, MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import type { Activity, ActivityAction, Actor } from "~/platform/changes.server";
import { mailAccountSetting } from "~/platform/mail/account.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { actor, addCategory, addProduct, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { deliveredQuote, moveTo } from "../support/orders";
import { quoteIn } from "../support/quote-history";

const as = (role: Role): User => ({ id: 1, email: `${role}@example.com`, name: role, role });
const dashboard = (app: App, role: Role = "admin") => getDashboard(app, as(role));
const log = (app: App, query = "") =>
  listActivity(app.db.read, as("admin"), parseActivityFilter(new URLSearchParams(query)));
const record = (app: App, activity: Activity, by: Actor = actor) =>
  app.changes.commit(by, () => Promise.resolve(activity));

function addMessage(app: App, status: "unread" | "read" | "spam", createdAt = app.now()) {
  return app.changes.commit({ source: "visitor" }, async ({ tx }) => {
    const blank = {
      email: "",
      phone: "",
      phoneKey: "",
      subject: "",
      message: "",
      consentText: "",
      searchKey: "",
      contentHash: "",
    };
    const { id } = await tx
      .insertInto("messages")
      .values({ ...blank, kind: "quick", name: "Örnek Kafe", status, isSample: 0, createdAt })
      .returning("id")
      .executeTakeFirstOrThrow();
    return {
      action: status === "spam" ? "messages.suspected" : "messages.received",
      subjectId: id,
      label: "",
    };
  });
}

describe("the dashboard", () => {
  test("figures follow writes and the clock, and leave spam out", async () => {
    const { app, clock } = openTestApp();
    expect((await dashboard(app)).figures).toMatchObject({
      products: 0,
      messages: { total: 0, unread: 0 },
      subscribers: { active: 0, total: 0 },
    });
    await addProduct(app, "Masa");
    await addCategory(app, "Eski", { active: false });
    await addCampaign(app);
    for (const status of ["unread", "read", "spam"] as const) await addMessage(app, status);
    expect((await dashboard(app)).figures).toMatchObject({
      products: 1,
      messages: { total: 2, unread: 1 },
      categories: { total: 2, active: 1 },
      campaigns: { total: 1, running: 1 },
    });
    clock.now += 60 * DAY;
    expect((await dashboard(app)).figures.campaigns.running).toBe(0);
  });

  test("quotes await an answer until they expire; the chart counts buyers' requests", async () => {
    const { app, clock } = openTestApp();
    for (const status of ["new", "preparing", "spam", "sent"] as const) await quoteIn(app, status);
    await quoteIn(app, "sent", { isRequest: false });
    expect((await dashboard(app)).quotes).toMatchObject({
      counts: { sent: 2 },
      totalKurus: 2200_00,
      closed: 0,
    });

    const productId = await addProduct(app, "Masa");
    const { id, token } = await deliveredQuote(app, { productIds: [productId] });
    await quoteIn(app, "declined");
    await receiveReview(app, token, productId, { stars: 5, name: "Kafe", text: "" }, "");
    expect((await dashboard(app)).attention.map(({ kind }) => kind)).not.toContain("acceptedQuotes");
    await moveTo(app, id, "deposit");
    const { days, attention } = await dashboard(app, "viewer");
    expect(days.at(-1)?.count).toBe(5);
    expect(attention.slice(0, 4).map(({ text, to }) => [text, to])).toEqual([
      ["1 yeni teklif talebi var", "/admin/quotes?status=new"],
      ["1 teklif kabul edildi", "/admin/quotes?status=accepted"],
      ["1 teklif veya sipariş takip bekliyor", "/admin/today"],
      ["1 yorum onay bekliyor", "/admin/reviews"],
    ]);

    clock.now += 16 * DAY;
    expect((await dashboard(app)).quotes).toMatchObject({
      quotes: [],
      counts: { accepted: 1 },
      totalKurus: 0,
      closed: 4,
    });
  });

  test("a change request needs attention until it is met, and an acceptance for three days", async () => {
    const { app, clock } = openTestApp();
    await quoteIn(app, "preparing");
    for (const answer of ["change", "accepted"] as const)
      await answerQuote(app, (await quoteIn(app, "sent")).token, { revision: 1, answer, note: "Siyah" });
    const texts = async () => (await dashboard(app, "editor")).attention.map(({ text }) => text);
    expect(await texts()).toEqual(["1 teklifte değişiklik istendi", "1 teklif kabul edildi"]);
    clock.now += 3 * DAY;
    expect(await texts()).toEqual(["1 teklifte değişiklik istendi"]);
  });

  test("the chart has 30 Istanbul days", async () => {
    const { app } = openTestApp();
    for (const at of [
      "2026-12-06T20:59:59Z",
      "2026-12-06T21:00:00Z",
      "2027-01-04T20:59:59Z",
      "2027-01-04T21:00:00Z",
    ])
      await addMessage(app, "read", Date.parse(at));
    await addMessage(app, "unread");
    await addMessage(app, "spam");
    expect((await dashboard(app)).days.map((day) => day.count)).toEqual([1, ...Array(27).fill(0), 1, 2]);
  });

  test("what needs attention leads to where it is fixed", async () => {
    const { app, clock } = openTestApp();
    await addProduct(app, "Masa");
    await addMessage(app, "unread");
    const id = await addCampaign(app, periodOf("2027-01-01", "2027-01-08"));
    await addCampaign(app, { title: "Pasif", active: false, ...periodOf("2027-01-01", "2027-01-05") });
    expect((await dashboard(app)).attention.map(({ text, to }) => [text, to])).toEqual([
      ["1 okunmamış mesaj var", "/admin/messages?tab=unread"],
      ["1 ürünün fotoğrafı yok", "/admin/photos"],
      ["1 kategorinin açıklaması yok", "/admin/categories"],
    ]);
    for (const when of ["2 gün sonra", "yarın", "bugün"]) {
      clock.now += DAY;
      expect((await dashboard(app, "editor")).attention[1]).toMatchObject({
        text: `“Kış İndirimi” kampanyası ${when} bitiyor`,
        to: `/admin/campaigns/${id}/edit`,
      });
    }
    clock.now += DAY;
    expect((await dashboard(app, "editor")).attention.map(({ kind }) => kind)).toEqual([
      "unread",
      "withoutPhoto",
      "undescribed",
    ]);
  });

  test("mail that failed is shown to a Yönetici alone", async () => {
    // Nothing is sent: only a running server works through the outbox.
    const { app } = openTestApp(undefined, {
      SMTP_URL: "smtp://mail.invalid",
      MAIL_FROM: "site@example.com",
    });
    await app.changes.commit(actor, (change) =>
      queueMail(app, change, { to: "a@example.com", subject: "Konu", paragraphs: [] }).then(() => null),
    );
    expect((await dashboard(app)).attention).toEqual([]);
    await app.db.write((tx) => tx.updateTable("outbox").set({ attempts: 1, cause: "unreachable" }).execute());
    expect((await dashboard(app)).attention).toMatchObject([{ text: "1 e-posta gönderilemedi" }]);
    expect((await dashboard(app, "editor")).attention).toEqual([]);
  });

  test("first steps tick themselves, not for sample content, and then go", async () => {
    const { app } = openTestApp();
    const left = async () =>
      (await dashboard(app)).steps.filter((step) => !step.done).map((step) => step.name);
    const all = ["brand", "contact", "product", "quotes", "mail", "backup"];
    expect(await left()).toEqual(all);
    await app.changes.commit({ source: "sample" }, async (change) => {
      await contactSetting.write(change, {
        ...(await contactSetting.read(change.tx)).value,
        email: "a@example.com",
      });
      return { action: "site.sampleLoaded", label: "" };
    });
    expect(await left()).toEqual([...all, "sample"]);
    expect((await dashboard(app, "editor")).steps).toEqual([]);
    await brandSetting.update(app, actor, 0, { name: "Deneme Mobilya" });
    await addProduct(app, "Masa");
    await removeSample(app, actor);
    expect(await left()).toEqual(["contact", "quotes", "mail", "backup"]);
    await quoteTermsSetting.update(app, actor, 0, {});
    expect(await left()).toContain("quotes");
    await legalSetting.update(app, actor, 0, { tradeName: "Deneme Mobilya A.Ş." });
    await recordBackup(app, actor);
    await app.changes.commit(actor, async (change) => {
      const account = { address: "a@example.com", host: "mail.invalid", port: 587, user: "", password: "" };
      await mailAccountSetting.write(change, { account });
      return { action: "mail.connected", label: "" };
    });
    expect(await left()).toEqual(["contact"]);
    await contactSetting.update(app, actor, (await contactSetting.read(app.db.read)).version, {
      email: "b@example.com",
    });
    expect((await dashboard(app)).steps).toEqual([]);
  });

  test("recent activity is the latest four that the role may know of", async () => {
    const { app } = openTestApp();
    await addProduct(app, "Masa");
    for (const action of actionsIn(["newsletter", "users", "mail", "personalData", "settings"]))
      await record(app, { action: action as ActivityAction, label: "gizli" });
    await addMessage(app, "spam");
    expect((await dashboard(app)).recent.map(({ id }) => id)).toEqual(
      (await log(app)).entries.slice(1, 5).map(({ id }) => id),
    );
    for (const role of ["editor", "viewer"] as const) {
      const seen = await dashboard(app, role);
      expect(seen.recent.map(({ sentence }) => sentence)).toEqual([
        "“Masa” ürünü eklendi",
        "“Genel” kategorisi eklendi",
      ]);
      expect(JSON.stringify(seen)).not.toMatch(/gizli|admin\/(mail|users|settings)/);
    }
    expect((await dashboard(app, "viewer")).recent[1]?.to).toBe("/admin/categories");
  });

  test.each([
    [-5000, null],
    [MINUTE - 1, null],
    [HOUR - 1, "59 dakika önce"],
    [2 * HOUR, "2 saat önce"],
    [2 * DAY, "2 gün önce"],
    [30 * DAY, "5 Oca 2027"],
  ])("%d ms ago reads %s", (passed, text) => {
    const at = Date.UTC(2027, 0, 5, 9);
    expect(formatAgo(at, at + passed)).toBe(text);
  });
});

describe("the activity log", () => {
  test("every action has a whole sentence, and the log is paged", async () => {
    const { app } = openTestApp();
    const actions = actionsIn(AREAS);
    const rows = actions.map((action) => ({ at: 0, source: "command", action, label: "Ad" }));
    await app.db.write((tx) => tx.insertInto("activity").values(rows).execute());
    const sentences: string[] = [];
    for (let page = 1; page <= (await log(app)).paging.pageCount; page++)
      sentences.push(...(await log(app, `page=${page}`)).entries.map(({ sentence }) => sentence));
    expect(new Set(sentences).size).toBe(actions.length);
    expect(sentences.filter((sentence) => /[{}]|NaN|activity\./.test(sentence))).toEqual([]);
  });

  test("a row from another version is still listed", async () => {
    const { app } = openTestApp();
    await record(app, { action: "boats.sunk" as ActivityAction, label: "" });
    expect((await log(app)).entries).toMatchObject([
      { sentence: "Bir değişiklik yapıldı (boats.sunk)", to: null },
    ]);
  });

  test("names stay text, sections are named in Turkish, and bulk actions are counted", async () => {
    const { app } = openTestApp();
    await addCategory(app, "{{amount}} $t(save) <b>");
    await setSectionVisible(app, actor, "featured_products", false);
    await record(app, { action: "messages.deleted", label: "1200" });
    await record(app, { action: "messages.read", subjectId: 7, label: "" });
    expect((await log(app)).entries.map(({ sentence }) => sentence)).toEqual([
      "Bir mesaj okundu olarak işaretlendi",
      "1.200 mesaj silindi",
      "Ana sayfada “Öne Çıkan Ürünler” bölümü gizlendi",
      "“{{amount}} $t(save) <b>” kategorisi eklendi",
    ]);
  });

  test("a link and a sender's name last as long as their subject", async () => {
    const { app } = openTestApp();
    const id = await addProduct(app, "Masa");
    await addMessage(app, "unread");
    expect((await log(app)).entries.slice(0, 2)).toMatchObject([
      { who: "Örnek Kafe", to: "/admin/messages/1" },
      { who: "Komut satırı", to: `/admin/products/${id}` },
    ]);
    await app.db.write((tx) => tx.deleteFrom("messages").execute());
    await deleteProducts(app, actor, [id]);
    expect((await log(app)).entries.slice(0, 3)).toMatchObject([
      { to: null },
      { who: "Ziyaretçi", to: null },
      { to: null },
    ]);
  });

  test("filters by area and user, and ignores values that it does not know", async () => {
    const { app } = openTestApp();
    const user = {
      email: "e@example.com",
      name: "Örnek Editör",
      role: "editor",
      passwordHash: "",
      createdAt: 0,
    } as const;
    await app.db.write((tx) => tx.insertInto("users").values(user).execute());
    await record(app, { action: "faq.reordered", label: "" }, { source: "panel", userId: 1 });
    await addProduct(app, "Masa");
    const totals = ["area=catalogue", "user=1", "area=catalogue&user=1", "area=x&user=-1&page=99"];
    expect(await Promise.all(totals.map(async (query) => (await log(app, query)).entries.length))).toEqual([
      2, 1, 0, 3,
    ]);
    expect((await log(app, "area=pages")).entries[0]?.who).toBe("Örnek Editör");
    await app.db.write((tx) => tx.deleteFrom("users").execute());
    expect((await log(app, "area=pages")).entries[0]?.who).toBe("Silinmiş kullanıcı");
  });
});
