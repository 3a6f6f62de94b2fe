import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { homeContent } from "~/features/content/homepage/content.server";
import { listSections, moveSection } from "~/features/content/homepage/sections.server";
import { createSlide, deleteSlide, moveSlide } from "~/features/content/homepage/slides/commands.server";
import { listPublicSlides } from "~/features/content/homepage/slides/queries.server";
import { createVideoBanner } from "~/features/content/homepage/video-banners/commands.server";
import {
  listAdminVideoBanners,
  listPublicVideoBanners,
} from "~/features/content/homepage/video-banners/queries.server";
import { findPictures } from "~/platform/files/images.server";
import { storeVideo } from "~/platform/files/videos.server";
import { EditConflict } from "~/platform/refusal";
import { actor, openTestApp } from "../support/app";
import { tempFolder } from "../support/folders";
import { damagedHeic } from "../support/images";

test("slides keep their order through moves and deletions, and inactive ones stay private", async () => {
  const { app } = openTestApp();
  const add = (title: string, active = true) =>
    createSlide(app, actor, {
      title,
      active,
      description: "",
      imageId: null,
      imageUrl: "https://example.com/a.jpg",
      linkUrl: "",
      linkText: "",
    });
  for (const title of ["A", "B", "C"]) await add(title);
  await deleteSlide(app, actor, 1);
  await add("D");
  await add("Taslak", false);
  await moveSlide(app, actor, 4, -1);
  await moveSlide(app, actor, 2, -1);
  expect((await listPublicSlides(app)).map(({ title }) => title)).toEqual(["B", "D", "C"]);
});

test("a section moves one step, and not past either end", async () => {
  const { app } = openTestApp();
  await moveSection(app, actor, "hero", -1);
  await moveSection(app, actor, "newsletter", 1);
  await moveSection(app, actor, "categories", 1);
  const names = (await listSections(app.db.read)).map(({ name }) => name);
  expect(names).toEqual([
    "hero",
    "featured_products",
    "categories",
    "projects",
    "campaigns",
    "blog",
    "instagram",
    "social",
    "newsletter",
  ]);
});

test("a setting has defaults, keeps the fields that an edit leaves out, and refuses a stale editor", async () => {
  const { app } = openTestApp();
  expect(await homeContent.get(app)).toMatchObject({ hero_cta_link: "/products" });
  await homeContent.update(app, actor, 0, { hero_title: "Bir" });
  await expect(homeContent.update(app, actor, 0, { hero_title: "Eski" })).rejects.toThrow(EditConflict);
  await homeContent.update(app, actor, 1, { meta_title: "İki" });
  expect(await homeContent.get(app)).toMatchObject({ hero_title: "Bir", meta_title: "İki" });
});

test("a video is known by its bytes, and is never taken for a picture", async () => {
  const { app } = openTestApp();
  const store = (bytes: Buffer) => {
    const file = path.join(tempFolder(), "film.mp4");
    writeFileSync(file, bytes);
    return storeVideo(app, file);
  };
  const webm = readFileSync("database/sample/videos/teras-turu.webm");
  const name = await store(webm);
  expect(name).toMatch(/^\w{24}\.webm$/);
  expect((await findPictures(app.db.read, [name.slice(0, 24)])).size).toBe(0);

  for (const [bytes, advice] of [
    [damagedHeic(), "Sadece MP4 ve WebM"],
    [Buffer.from("<html>"), "Sadece MP4 ve WebM"],
    [Buffer.from("\0\0\0\x14ftypqt  "), "MOV videoları her tarayıcıda oynamaz. Videoyu MP4'e çevirip"],
    [readFileSync("tests/fixtures/videos/located.ogv"), "artık OGG videolarını oynatmıyor"],
  ] as const) {
    await expect(store(bytes)).rejects.toThrow(advice);
  }
  await expect(store(Buffer.concat([webm, Buffer.alloc(50 * 1024 * 1024)]))).rejects.toThrow(
    "Video boyutu 50MB'dan küçük olmalıdır.",
  );
});

test("an Ogg video that 0.1.0 stored stays in the panel, and leaves no empty box on the home page", async () => {
  const { app } = openTestApp();
  const video = await storeVideo(app, "tests/fixtures/videos/located.webm");
  await app.db.write((tx) => tx.updateTable("files").set({ videoFormat: "ogv" }).execute());
  const banner = { title: "Eski", position: "left", active: true, sortOrder: 1 } as const;
  await createVideoBanner(app, actor, { ...banner, video: video.replace("webm", "ogv") });
  expect(await listAdminVideoBanners(app.db.read)).toMatchObject([banner]);
  expect(await listPublicVideoBanners(app)).toEqual([]);
});
