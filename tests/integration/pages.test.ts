import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { ItemKind } from "~/features/content/pages/about/about";
import {
  createItem,
  deleteItem,
  reorderItems,
  updateItem,
} from "~/features/content/pages/about/commands.server";
import { getAboutPage } from "~/features/content/pages/about/queries.server";
import { aboutSample } from "~/features/content/pages/about/sample.server";
import { itemForm } from "~/features/content/pages/about/schema.server";
import {
  createEntry,
  createFaqCategory,
  deleteEntry,
  deleteFaqCategory,
  renameFaqCategory,
  reorderEntries,
  reorderFaqCategories,
  updateEntry,
} from "~/features/content/pages/faq/commands.server";
import { readFaq } from "~/features/content/pages/faq/queries.server";
import { faqSample } from "~/features/content/pages/faq/sample.server";
import { getPrivacyPage } from "~/features/content/pages/privacy/queries.server";
import { privacySample } from "~/features/content/pages/privacy/sample.server";
import { updatePrivacy, privacySetting, privacyText } from "~/features/content/pages/privacy/settings.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { storeImage } from "~/platform/files/images.server";
import { EditConflict } from "~/platform/refusal";
import { actor, openTestApp } from "../support/app";

const item = (title: string) => ({ title, role: "", description: "", imageId: null });
const addItem = async (app: App, kind: ItemKind, title: string) =>
  (await createItem(app, actor, kind, item(title))).subjectId!;
const titles = async (app: App, kind: ItemKind) =>
  (await getAboutPage(app)).items[kind].map(({ title }) => title);

const addTopic = async (app: App, name: string) => (await createFaqCategory(app, actor, name)).subjectId!;
const ask = async (app: App, question: string, categoryId: number | null = null, answer = "Evet.") =>
  (await createEntry(app, actor, { question, answer, categoryId })).subjectId!;
const outline = async (app: App, search = "", category: string | null = null) =>
  (await readFaq(app, search, category)).groups.map(
    (group) => `${group.category?.name ?? "-"}: ${group.entries.map(({ question }) => question).join(", ")}`,
  );

describe("about", () => {
  test("a new site claims nothing", async () => {
    expect(await getAboutPage(openTestApp().app)).toMatchObject({
      texts: { heading: "", intro: "" },
      picture: null,
      story: null,
      items: { figures: [], values: [], team: [], certificates: [] },
    });
  });

  test("an order from an old page neither loses a new item nor brings back a deleted one", async () => {
    const { app } = openTestApp();
    const [a, b, c] = [
      await addItem(app, "values", "A"),
      await addItem(app, "values", "B"),
      await addItem(app, "values", "C"),
    ];
    await deleteItem(app, actor, "values", b);
    await addItem(app, "values", "D");
    await reorderItems(app, actor, [c, c, b, a]);
    expect(await titles(app, "values")).toEqual(["C", "A", "D"]);
  });

  test("an edit from an old form, or under another list's address, changes nothing", async () => {
    const { app } = openTestApp();
    const opened = { kind: "team", id: await addItem(app, "team", "A"), version: 1 } as const;
    await updateItem(app, actor, opened, item("B"));
    await expect(updateItem(app, actor, opened, item("C"))).rejects.toThrow(EditConflict);
    await expect(deleteItem(app, actor, "values", opened.id)).rejects.toThrow("Bu kayıt artık yok");
    expect(await titles(app, "team")).toEqual(["B"]);
  });

  test("a figure needs its label, and takes no role or picture", () => {
    const { schema } = itemForm("figures");
    expect(schema.safeParse({ title: "15+" }).error?.issues).toMatchObject([{ path: ["description"] }]);
    expect(schema.parse({ title: "15+", description: "Yıl", role: "x", image: "x" })).toEqual({
      ...item("15+"),
      description: "Yıl",
    });
  });
});

describe("FAQ", () => {
  test("a search reads questions and answers, folds Turkish letters and has no wildcards", async () => {
    const { app } = openTestApp();
    await ask(app, "İskemle", null, "**Işıklı** raf için [bakın](/products).");
    await ask(app, "Şark koltuğu");
    for (const search of ["iskemle", "ISKEMLE", "ışıklı", "isikli  raf"])
      expect(await outline(app, search), search).toEqual(["-: İskemle"]);
    expect(await outline(app, "sark")).toEqual(["-: Şark koltuğu"]);
    expect(await outline(app, "iskemle isikli")).toEqual(["-: İskemle"]);
    for (const search of ["%", "_", '"', "a OR b", "r*f", "**", "products"])
      expect(await outline(app, search), search).toEqual([]);
  });

  test("questions follow their categories' order, and a category narrows a search", async () => {
    const { app } = openTestApp();
    const [general, payment] = [await addTopic(app, "Genel"), await addTopic(app, "Ödeme")];
    await ask(app, "Z");
    const [a, b] = [await ask(app, "A", general), await ask(app, "B", general)];
    await ask(app, "C", payment);
    await reorderEntries(app, actor, [b, a]);
    await reorderFaqCategories(app, actor, [payment, general]);
    expect(await outline(app)).toEqual(["Ödeme: C", "Genel: B, A", "-: Z"]);
    expect(await outline(app, "evet", "odeme")).toEqual(["Ödeme: C"]);
    expect(await outline(app, "", "unknown")).toHaveLength(3);

    await updateEntry(app, actor, b, 1, { question: "B2", answer: "Hayır.", categoryId: general });
    expect(await outline(app, "", "genel")).toEqual(["Genel: B2, A"]);
    await updateEntry(app, actor, b, 2, { question: "B3", answer: "Belki.", categoryId: payment });
    await deleteEntry(app, actor, a);
    expect(await outline(app)).toEqual(["Ödeme: C, B3", "-: Z"]);
    expect(await outline(app, "belki")).toEqual(["Ödeme: B3"]);
  });

  test("a category's name is its own, and deleting it keeps its questions", async () => {
    const { app } = openTestApp();
    const id = await addTopic(app, "İade");
    await expect(addTopic(app, "IADE")).rejects.toMatchObject({ field: "name" });
    await expect(addTopic(app, "???")).rejects.toMatchObject({ field: "name" });
    await renameFaqCategory(app, actor, id, 1, "İADE");
    await expect(renameFaqCategory(app, actor, id, 1, "Eski")).rejects.toThrow(EditConflict);

    await ask(app, "A", id);
    await deleteFaqCategory(app, actor, id);
    expect(await outline(app)).toEqual(["-: A"]);
    await expect(ask(app, "B", id)).rejects.toMatchObject({ field: "category_id" });
  });
});

describe("privacy", () => {
  test("the built-in text names every cookie that the site can set, and no other", async () => {
    const cookiesIn = (text: string) => new Set(text.match(/vitrin_[a-z]+/g));
    const { content, updatedAt } = await getPrivacyPage(openTestApp().app);
    expect(cookiesIn(content.html)).toEqual(
      cookiesIn(readFileSync("app/platform/cookies.server.ts", "utf8")),
    );
    expect(updatedAt).toBeNull();
  });

  test("the date moves only with the page's own words, and a blank text brings back the built-in one", async () => {
    const { app, clock } = openTestApp();
    const initial = await privacySetting.get(app);
    expect(initial.consentText).toBe("KVKK kapsamında kişisel verilerimin işlenmesini kabul ediyorum.");
    const draft = { title: initial.title, text: privacyText(initial), consentText: "Onaylıyorum." };
    await updatePrivacy(app, actor, 0, draft);
    expect(await privacySetting.get(app)).toEqual({ ...initial, consentText: "Onaylıyorum." });

    const writtenAt = clock.now;
    await updatePrivacy(app, actor, 1, { ...draft, text: "Metin" });
    clock.now += DAY;
    await updatePrivacy(app, actor, 2, { ...draft, text: "Metin", consentText: "Kabul." });
    expect(await getPrivacyPage(app)).toMatchObject({ summary: "Metin", updatedAt: writtenAt });

    await expect(updatePrivacy(app, actor, 2, draft)).rejects.toThrow(EditConflict);
    await updatePrivacy(app, actor, 3, { ...draft, text: "" });
    expect(await privacySetting.get(app)).toMatchObject({ ownText: "", updatedAt: clock.now });
  });
});

test("removing the sample keeps what the owner wrote or edited, but not what was only moved", async () => {
  const { app } = openTestApp();
  const photo = async (name: string) => (await storeImage(app, `database/sample/photos/${name}`, "image")).id;
  const parts = [aboutSample, faqSample, privacySample];
  const done = { action: "site.sampleLoaded", label: "" } as const;
  for (const part of parts) {
    const write = await part.prepare({ photo, video: photo });
    await app.changes.commit({ source: "sample" }, (change) => write(change).then(() => done));
  }

  const { figures, certificates } = (await getAboutPage(app)).items;
  await updateItem(app, actor, figures[0]!, item("3"));
  await reorderItems(app, actor, certificates.map(({ id }) => id).reverse());
  await ask(app, "Bizim soru", (await readFaq(app)).categories[1]!.id);
  for (const part of parts) await app.changes.commit(actor, (change) => part.remove(change).then(() => done));

  expect((await getAboutPage(app)).items).toMatchObject({
    figures: [{ title: "3" }],
    values: [],
    team: [],
    certificates: [],
  });
  expect(await outline(app)).toEqual(["Ürünler: Bizim soru"]);
  expect(await app.db.read.selectFrom("faqCategories").select("isSample").execute()).toEqual([
    { isSample: 0 },
  ]);
});

test("the FAQ's search has the product search's tolerance, and knows the categories", async () => {
  const { app } = openTestApp();
  await ask(app, "Kargo ücretli mi?", await addTopic(app, "Teslimat"));
  await ask(app, "Ne zaman gelir?", null, "Üç haftada teslim ederiz.");
  await ask(app, "Garanti var mı?");
  expect(await outline(app, "teslimat")).toEqual(["Teslimat: Kargo ücretli mi?", "-: Ne zaman gelir?"]);
  for (const search of ["garantisi", "garnati", "var mı garanti"])
    expect(await outline(app, search), search).toEqual(["-: Garanti var mı?"]);
  await ask(app, "Garantiye neler girer?");
  expect(await outline(app, "garantisi")).toEqual(["-: Garanti var mı?, Garantiye neler girer?"]);
});
