import { writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { mapLinks } from "~/features/content/contact/map-links";
import { contactSample } from "~/features/content/contact/sample.server";
import { contactForm } from "~/features/content/contact/schema.server";
import { getSite } from "~/features/content/layout/queries.server";
import { platformAddress } from "~/features/content/social/addresses.server";
import { updateChat, chatForm } from "~/features/content/social/chat/settings.server";
import { updateSocialLinks } from "~/features/content/social/commands.server";
import {
  createInstagramPost,
  deleteInstagramPost,
  moveInstagramPost,
  updateInstagramPost,
} from "~/features/content/social/instagram/commands.server";
import { getInstagramFeed, listInstagramPosts } from "~/features/content/social/instagram/queries.server";
import { instagramForm, instagramPostForm } from "~/features/content/social/instagram/schema.server";
import { instagramSetting } from "~/features/content/social/instagram/settings.server";
import { linksForm, storedLinksForm } from "~/features/content/social/schema.server";
import { linkSetting } from "~/features/content/social/settings.server";
import { brandForm, catalogueForm, legalForm } from "~/features/settings/schema.server";
import {
  contactSetting,
  faviconSetting,
  legalSetting,
  logoSetting,
} from "~/features/settings/settings.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { findPictures, storeImage } from "~/platform/files/images.server";
import { renditionOf } from "~/platform/files/renditions.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import { EditConflict } from "~/platform/refusal";
import { actor, openTestApp } from "../support/app";
import { tempFolder } from "../support/folders";
import { plainPng } from "../support/images";

function problems(form: FormDefinition<unknown>, fields: object) {
  return (form.schema.safeParse(fields).error?.issues ?? []).map(
    ({ path, message }) => `${path.join()}: ${message}`,
  );
}

async function addImage(app: App, shade = 10) {
  const file = path.join(tempFolder(), "image.png");
  writeFileSync(file, await plainPng(shade));
  return (await storeImage(app, file, "image")).id;
}

async function openSample() {
  const { app } = openTestApp();
  const imageId = await addImage(app);
  const store = () => Promise.resolve(imageId);
  const write = await contactSample.prepare({ photo: store, video: store });
  await app.changes.commit({ source: "sample" }, async (change) => {
    await write(change);
    return { action: "site.sampleLoaded", label: "" };
  });
  return app;
}

test("a new site claims nothing", async () => {
  const { app } = openTestApp();
  expect(await getSite(app)).toMatchObject({ logo: null, chat: null, accounts: [], legal: { iban: "" } });
  expect((await getInstagramFeed(app)).posts).toEqual([]);
});

test("the sample content passes its own forms", async () => {
  const db = (await openSample()).db.read;
  const [post] = await listInstagramPosts(db);
  expect([
    ...problems(contactForm(), contactForm().valuesOf((await contactSetting.read(db)).value)),
    ...problems(legalForm(), legalForm().valuesOf((await legalSetting.read(db)).value)),
    ...problems(linksForm(), (await storedLinksForm(db)).baseline.values),
    ...problems(instagramPostForm(), instagramPostForm().valuesOf({ ...post!, imageId: post!.picture.id })),
  ]).toEqual([]);
});

describe("contact details", () => {
  test("each short field gets its one message", () => {
    const short = {
      phone: "0212",
      whatsapp: "0532",
      email: "info@",
      address: "Kadıköy",
      working_hours: "9-18",
    };
    expect(problems(contactForm(), short)).toEqual([
      "phone: Telefon numarası en az 10 karakter olmalıdır",
      "whatsapp: WhatsApp numarası en az 10 karakter olmalıdır",
      "email: Geçerli bir e-posta adresi giriniz",
      "address: Adres en az 10 karakter olmalıdır",
      "working_hours: Çalışma saatleri en az 10 karakter olmalıdır",
    ]);
  });

  test("a phone number and an e-mail address are enough", () => {
    expect(problems(contactForm(), { phone: "0212 111 22 33", email: "a@example.com" })).toEqual([]);
  });

  test("a number that cannot be dialled is refused", () => {
    expect(problems(contactForm(), { phone: "hemen arayınız" })[0]).toMatch(/^phone: Numara okunamadı/);
    expect(problems(contactForm(), { phone: "0212 000 00 0" })[0]).toMatch(/^phone: Numara okunamadı/);
    expect(problems(contactForm(), { phone: "444 0 123", email: "f&b@örnek.example" })).toEqual([]);
    expect(problems(chatForm(), { phone_number: "12" })[0]).toMatch(/^phone_number: Numara okunamadı/);
  });

  test("map links carry the whole address, or the location that replaces it", () => {
    const address = "Çarşı Cd. No: 3 & 5\n#2 İzmir";
    for (const link of Object.values(mapLinks({ address, mapLocation: "" }))) {
      expect([...new URL(link).searchParams.values()]).toContain("Çarşı Cd. No: 3 & 5 #2 İzmir");
    }
    expect(mapLinks({ address, mapLocation: "41.0, 29.0" }).apple).toBe(
      "https://maps.apple.com/?q=41.0%2C%2029.0",
    );
  });
});

describe("chat", () => {
  const chat = { isActive: true, phoneNumber: "", defaultMessage: "Merhaba", workingHours: "" };

  test("needs a number, takes the contact details' one, and hides when switched off", async () => {
    const { app } = openTestApp();
    await expect(updateChat(app, actor, 0, chat)).rejects.toMatchObject({ field: "phone_number" });
    await contactSetting.update(app, actor, 0, { whatsapp: "0 (533) 000 00 00" });
    await updateChat(app, actor, 0, chat);
    expect((await getSite(app)).chat?.phone).toBe("+905330000000");
    await updateChat(app, actor, 1, { ...chat, phoneNumber: "0090 532 000 00 00" });
    expect(await getSite(app)).toMatchObject({
      chat: { phone: "+905320000000" },
      dial: { whatsapp: "+905330000000" },
    });
    await updateChat(app, actor, 2, { ...chat, isActive: false });
    expect((await getSite(app)).chat).toBeNull();
  });
});

describe("social links", () => {
  test.each([
    ["facebook", "", ""],
    ["facebook", "facebook.com/ornek", "https://facebook.com/ornek"],
    ["linkedin", "http://TR.LinkedIn.com/company/ornek", "http://TR.LinkedIn.com/company/ornek"],
    ["twitter", "x.com/ornek", "https://x.com/ornek"],
    ["twitter", "twitter.com/ornek", "https://twitter.com/ornek"],
    ["instagram", "@ornek.mobilya", "https://www.instagram.com/ornek.mobilya"],
    ["facebook", "@ornek", "https://www.facebook.com/ornek"],
    ["twitter", "@ornek_", "https://x.com/ornek_"],
    ["youtube", "@örnek-mobilya", "https://www.youtube.com/@örnek-mobilya"],
    ["whatsapp", "example.com/kanal", "https://example.com/kanal"],
  ] as const)("%s takes “%s”", (platform, typed, stored) => {
    expect(platformAddress(platform).parse(typed)).toBe(stored);
  });

  test.each([
    ["facebook", "example.com/facebook.com"],
    ["facebook", "facebook.com.example.com"],
    ["facebook", "https://facebook.com@example.com"],
    ["twitter", "examplex.com"],
    ["linkedin", "@ornek"],
    ["instagram", "@ornek/../a"],
    ["youtube", "instagram.com/ornek"],
    ["instagram", "instagram.com/iki kelime"],
    ["whatsapp", "javascript:void(0)"],
  ] as const)("%s refuses “%s”", (platform, typed) => {
    expect(platformAddress(platform).safeParse(typed).error?.issues[0]?.message).toMatch(
      /^Geçersiz URL.*bağlantısını kopyalayın/,
    );
  });

  test("a save orders and hides links, keeps an untouched address as sample, and notices a stale form", async () => {
    const app = await openSample();
    const { version, values } = (await storedLinksForm(app.db.read)).baseline;
    expect(problems(linksForm(), { ...values, youtube_url: "example.com", twitter_sort_order: "0" })).toEqual(
      [
        "twitter_sort_order: En az 1 olmalıdır.",
        "youtube_url: Geçersiz URL: Lütfen geçerli bir YouTube adresi girin. Sayfanızı açıp bağlantısını kopyalayın ve buraya yapıştırın.",
      ],
    );
    const links = linksForm().schema.parse({
      ...values,
      facebook_sort_order: "9",
      linkedin_is_active: undefined,
    });
    await updateSocialLinks(app, actor, version, links);
    expect((await getSite(app)).accounts.map(({ name }) => name)).toEqual([
      "Instagram",
      "YouTube",
      "Facebook",
    ]);
    expect((await linkSetting("facebook").read(app.db.read)).sampleFields).toEqual(["url"]);
    await expect(updateSocialLinks(app, actor, version, links)).rejects.toThrow(EditConflict);
  });
});

describe("Instagram", () => {
  test("the count is 3 to 12, and 6 when it is no number", () => {
    const countOf = (post_count: string) => instagramForm().schema.safeParse({ post_count }).data?.postCount;
    expect(["3", "12", "", "altı", "2", "13", "-4"].map(countOf)).toEqual([
      3,
      12,
      6,
      6,
      undefined,
      undefined,
      undefined,
    ]);
  });

  test("a user name loses its @ or comes from a profile address, and any other address is refused", () => {
    expect(instagramForm().schema.parse({ username: "@ornek.hesap" }).username).toBe("ornek.hesap");
    expect(
      instagramForm().schema.parse({ username: "https://www.instagram.com/ornek/?hl=tr" }).username,
    ).toBe("ornek");
    expect(problems(instagramForm(), { username: "instagram.com/p/ornek" })).toHaveLength(1);
  });

  test("a post needs a picture and an address", () => {
    expect(problems(instagramPostForm(), {})).toEqual([
      "image: Bu alan zorunludur.",
      "url: Bu alan zorunludur.",
    ]);
  });

  test("the feed starts with the newest, follows moves, and stops at the count", async () => {
    const { app } = openTestApp();
    const draft = { imageId: await addImage(app), url: "https://www.instagram.com/" };
    const shown = async () => (await getInstagramFeed(app)).posts.map(({ caption }) => caption).join("");
    for (const caption of ["a", "b", "c", "d"]) await createInstagramPost(app, actor, { ...draft, caption });
    await instagramSetting.update(app, actor, 0, { postCount: 3 });
    expect(await shown()).toBe("dcb");
    await moveInstagramPost(app, actor, 1, -1);
    await moveInstagramPost(app, actor, 4, -1);
    expect(await shown()).toBe("dca");
    await deleteInstagramPost(app, actor, 3);
    expect(await shown()).toBe("dab");
    await instagramSetting.update(app, actor, 1, { showOnHomepage: false });
    expect(await shown()).toBe("");
  });

  test("removing the sample keeps an edited post", async () => {
    const app = await openSample();
    const { id, version, picture, url } = (await listInstagramPosts(app.db.read))[2]!;
    await updateInstagramPost(app, actor, id, version, { imageId: picture.id, url, caption: "Bizim" });
    await app.changes.commit(actor, (change) => contactSample.remove(change).then(() => null));
    expect(await listInstagramPosts(app.db.read)).toMatchObject([{ caption: "Bizim" }]);
  });
});

describe("settings", () => {
  test.each([
    ["tr47 0000 0000 0000 0000 0000 00", "TR470000000000000000000000"],
    ["GB82 WEST 1234 5698 7654 32", "GB82WEST12345698765432"],
    ["", ""],
    ["TR47 0000 0000 0000 0000 0000 01", undefined],
    ["TR47 0000 0000 0000 0000 0000", undefined],
    ["47 0000 0000 0000 0000 0000 00", undefined],
  ])("IBAN “%s”", (iban, stored) => {
    expect(legalForm().schema.safeParse({ iban }).data?.iban).toBe(stored);
  });

  test("numbers, the rate, the notes and the name are checked", () => {
    expect(problems(legalForm(), { mersis_number: "123", tax_number: "12345678x0" })).toHaveLength(2);
    expect(
      problems(legalForm(), { mersis_number: "0000-0000-0000-0000", tax_number: "000 000 0000" }),
    ).toEqual([]);
    expect(
      catalogueForm().schema.parse({
        vat_percent: "%0",
        reference_days: "0",
        product_notes: "Montaj\r\n\r\nMontaj\nKargo",
      }),
    ).toEqual({
      vatPercent: 0,
      referenceDays: 0,
      productNotes: ["Montaj", "Kargo"],
    });
    expect(
      problems(catalogueForm(), {
        vat_percent: "101",
        reference_days: "366",
        product_notes: "1\n2\n3\n4\n5\n6\n7",
      }),
    ).toHaveLength(3);
    expect(problems(brandForm(), { name: " " })).toEqual(["name: Bu alan zorunludur."]);
  });

  test("the logo and favicon outlast the sweeper, and the favicon is a square PNG", async () => {
    const { app, clock } = openTestApp();
    const [logoId, faviconId] = [await addImage(app, 1), await addImage(app, 2)];
    await logoSetting.update(app, actor, 0, { imageId: logoId });
    await faviconSetting.update(app, actor, 0, { imageId: faviconId });
    await sweepFiles(app);
    clock.now += 60 * DAY;
    await sweepFiles(app);
    expect((await getSite(app)).logo?.picture.id).toBe(logoId);
    const icon = await sharp(
      (await renditionOf(app, (await findPictures(app.db.read, [faviconId])).get(faviconId)!, "icon.png"))!,
    ).metadata();
    expect(icon).toMatchObject({ format: "png", width: 192, height: 192, hasAlpha: true });
  });
});
