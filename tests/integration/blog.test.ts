import { expect, test } from "vitest";
import {
  findPostPreview,
  findStoredPost,
  getPostFigures,
  listAdminPosts,
} from "~/features/content/blog/admin-queries.server";
import { createPost, deletePost, updatePost } from "~/features/content/blog/commands.server";
import { renderFeed } from "~/features/content/blog/feed.server";
import { parseAdminPostFilter, parseBlogFilter } from "~/features/content/blog/filters";
import type { PostDraft } from "~/features/content/blog/post";
import {
  blogSitemapEntries,
  findPublicPost,
  getBlogListing,
  getFurtherReading,
  listFeedPosts,
  listHomePosts,
} from "~/features/content/blog/queries.server";
import { blogSample } from "~/features/content/blog/sample.server";
import { postForm, renderPreview } from "~/features/content/blog/schema.server";
import { countView, saveViews } from "~/features/content/blog/views.server";
import { writePost } from "~/features/content/blog/writes.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { isReader } from "~/platform/readers.server";
import { EditConflict, Refusal } from "~/platform/refusal";
import { actor, openTestApp } from "../support/app";

function draft(title: string, changes: Partial<PostDraft> = {}): PostDraft {
  const blank = {
    slug: "",
    category: "",
    author: "",
    coverId: null,
    coverUrl: "",
    photos: [],
    scheduledAt: null,
  };
  return { ...blank, title, content: "Metin", published: true, ...changes };
}

async function addPost(app: App, title: string, changes: Partial<PostDraft> = {}) {
  return (await createPost(app, actor, draft(title, changes))).subjectId!;
}

async function editPost(app: App, id: number, changes: Partial<PostDraft>) {
  const stored = (await findStoredPost(app.db.read, id))!;
  await updatePost(app, actor, id, stored.version, { ...stored, ...changes });
}

const listing = (app: App, query: Record<string, string> = {}) =>
  getBlogListing(app, parseBlogFilter(new URLSearchParams(query)));
const around = async (app: App, slug: string) =>
  getFurtherReading(app.db.read, (await findPublicPost(app.db.read, slug))!);
const titles = (posts: { title: string }[]) => posts.map((post) => post.title);

test("a draft reaches no public read, by any address", async () => {
  const { app } = openTestApp();
  const db = app.db.read;
  await addPost(app, "Önce");
  const id = await addPost(app, "Gizli", { category: "Gizli" });
  await addPost(app, "Sonra");
  await editPost(app, id, { slug: "gizli-taslak", published: false });

  for (const address of ["gizli", "gizli-taslak", String(id)])
    expect(await findPublicPost(db, address)).toBeNull();
  const reads = await Promise.all([
    listing(app),
    listHomePosts(db),
    listFeedPosts(db),
    blogSitemapEntries(db),
    around(app, "once"),
    around(app, "sonra"),
  ]);
  expect(JSON.stringify(reads)).not.toMatch(/gizli/i);
  expect((await listing(app, { search: "gizli" })).posts).toEqual([]);
  expect(await findPostPreview(db, id)).toMatchObject({ title: "Gizli", published: false });
  const drafts = await listAdminPosts(app, parseAdminPostFilter(new URLSearchParams("status=draft")));
  expect(titles(drafts.posts)).toEqual(["Gizli"]);
});

test("the first publication's date survives edits and a return to draft", async () => {
  const { app, clock } = openTestApp();
  const id = await addPost(app, "Yazı", { published: false });
  expect((await findStoredPost(app.db.read, id))!.publishedAt).toBeNull();
  const first = clock.now + DAY;
  for (const published of [true, true, false, true]) {
    clock.now += DAY;
    await editPost(app, id, { published });
  }
  expect(await findPublicPost(app.db.read, "yazi")).toMatchObject({
    publishedAt: first,
    updatedAt: clock.now,
  });
});

test("a former slug finds its post, and a taken one is numbered", async () => {
  const { app } = openTestApp();
  const id = await addPost(app, "İTHAL Işıklı Şezlong");
  await addPost(app, "Dış Mekân");
  await editPost(app, id, { slug: "dış mekan" });
  expect(await findPublicPost(app.db.read, "ithal-isikli-sezlong")).toMatchObject({
    id,
    slug: "dis-mekan-2",
  });
  await deletePost(app, actor, id);
  expect(await findPublicPost(app.db.read, "ithal-isikli-sezlong")).toBeNull();
  await expect(deletePost(app, actor, id)).rejects.toThrow(Refusal);
});

test("searches fold letters, skip markup and have no wildcards; spellings of a category are one", async () => {
  const { app, clock } = openTestApp();
  await addPost(app, "İskemle", { category: "BAKIM", content: "**Işıklı** raf" });
  clock.now += DAY;
  await addPost(app, "Şark Koltuğu", { category: "Bakım" });
  await addPost(app, "Raf", { category: "Aksesuar" });
  const found = async (query: Record<string, string>) => titles((await listing(app, query)).posts);

  for (const search of [" ISKEMLE ", "isikli raf", "iskemle isikli"])
    expect(await found({ search })).toEqual(["İskemle"]);
  for (const search of ["%", "_", '"', "*", "raf OR sark"]) expect(await found({ search })).toEqual([]);
  expect(await found({ category: "Bakım" })).toEqual(["Şark Koltuğu", "İskemle"]);
  expect(await found({ category: "bakim", search: "raf" })).toEqual(["İskemle"]);
  expect((await listing(app)).categories.map(({ name }) => name)).toEqual(["Aksesuar", "Bakım"]);
});

test("a search has the product search's tolerance, knows the category, and follows edits", async () => {
  const { app } = openTestApp();
  const id = await addPost(app, "Ahşap", {
    category: "Bakım",
    content: "Dış mekân koltuğu, iki yıl garanti.",
  });
  await addPost(app, "Taslak", { content: "koltk", published: false });
  const found = async (search: string) => titles((await listing(app, { search })).posts);
  for (const search of ["bakım", "garantisi", "koltuklar", "koltk", "dışmekan", "ahşap için bakım"])
    expect(await found(search), search).toEqual(["Ahşap"]);

  await editPost(app, id, { category: "Rehber" });
  expect([await found("bakım"), await found("rehberi")]).toEqual([[], ["Ahşap"]]);
  await deletePost(app, actor, id);
  await addPost(app, "Metal");
  expect([await found("rehber"), await found("metal")]).toEqual([[], ["Metal"]]);
  const inPanel = await listAdminPosts(app, parseAdminPostFilter(new URLSearchParams("search=taslağı")));
  expect(titles(inPanel.posts)).toEqual(["Taslak"]);
});

test("a post's page says its first lines once, and its excerpt has no heading or table", async () => {
  const { app } = openTestApp();
  const long = "uzun ".repeat(50).trim();
  await addPost(app, "Kısa", { content: "**Giriş**.\n\nBaşlık\n---\n|a|b|\n|-|-|\n|c|d|\n\nSon." });
  await addPost(app, "Uzun", { content: `${long}\n\nSon.` });
  await addPost(app, "Tek", { content: "Hepsi bu." });
  const [short, ...others] = await Promise.all(
    ["kisa", "uzun", "tek"].map((slug) => findPublicPost(app.db.read, slug)),
  );
  expect(short).toMatchObject({
    excerpt: "Giriş. Son.",
    lead: { html: "<p><strong>Giriş</strong>.</p>\n" },
    body: { html: expect.stringMatching(/^<h2>Başlık/) },
  });
  expect(others).toMatchObject([
    { lead: null, body: { html: `<p>${long}</p>\n<p>Son.</p>\n` } },
    { lead: null, body: { html: "<p>Hepsi bu.</p>\n" } },
  ]);
});

test("the editor and its preview say why a text would make too large a page", () => {
  const content = `[a]: /${"x".repeat(2000)}\n\n${"[a] ".repeat(2000)}`;
  expect(postForm().schema.safeParse({ title: "Yazı", content }).error?.issues).toMatchObject([
    { path: ["content"], message: expect.stringContaining("çok büyük bir sayfaya") },
  ]);
  expect(renderPreview(content).html).toContain("çok büyük bir sayfaya");
  expect(renderPreview("a".repeat(50_001)).html).toBe("<p>En fazla 50.000 karakter olabilir.</p>\n");
});

test("pages, neighbours and related posts keep one order among posts of the same instant", async () => {
  const { app } = openTestApp();
  for (const title of "ABCDEFG")
    await addPost(app, title, { category: "AD".includes(title) ? "Bakım" : "Plan" });
  expect(titles((await listing(app)).posts).join("")).toBe("GFEDCB");
  expect(await listing(app, { page: "9" })).toMatchObject({ posts: [{ title: "A" }], paging: { page: 2 } });

  const middle = await around(app, "d");
  expect([middle.previous?.title, middle.next?.title, ...titles(middle.related)].join("")).toBe("CEAGF");
  expect([(await around(app, "a")).previous, (await around(app, "g")).next]).toEqual([null, null]);
});

test("excerpts and reading time follow the specified lengths", async () => {
  const { app } = openTestApp();
  await addPost(app, "Yazı", { content: `${"a ".repeat(500)}b` });
  const posts = [
    (await listHomePosts(app.db.read))[0]!,
    (await listing(app)).posts[0]!,
    (await findPublicPost(app.db.read, "yazi"))!,
  ];
  expect(posts.map((post) => [post.excerpt.length, post.readingMinutes])).toEqual([
    [120, 2],
    [150, 2],
    [200, 2],
  ]);
});

test("views rank popular posts, and neither announce a change nor upset an open editor", async () => {
  const { app } = openTestApp();
  const id = await addPost(app, "A");
  for (const title of "BCDEF") await addPost(app, title);
  const opened = (await findStoredPost(app.db.read, id))!;
  const revision = await app.changes.revision();

  expect([countView(app, id), countView(app, id), countView(app, 99)]).toEqual([1, 2, 1]);
  await saveViews(app);
  expect(await app.changes.revision()).toBe(revision);
  await updatePost(app, actor, id, opened.version, opened);
  expect(titles((await listing(app)).popular).join("")).toBe("AFEDC");
  expect(await getPostFigures(app.db.read)).toEqual({ total: 6, published: 6, views: 2 });
  await expect(updatePost(app, actor, id, opened.version, opened)).rejects.toThrow(EditConflict);
});

test.each<[RequestInit, boolean]>([
  [{ headers: { "User-Agent": "Mozilla/5.0 (Linux; Android 13; CUBOT P80) Chrome/130.0" } }, true],
  [{ method: "HEAD" }, false],
  [{ headers: { "Sec-Purpose": "prefetch" } }, false],
  [{ headers: { "User-Agent": "WhatsApp/2.23.20.0" } }, false],
  [{ headers: { "User-Agent": "Mozilla/5.0 (compatible; Googlebot/2.1)" } }, false],
])("%j is a reader: %s", (init, expected) => {
  expect(isReader(new Request("http://localhost/blog/yazi", init))).toBe(expected);
});

test("what users wrote stays text in the feed and in the post", async () => {
  const { app } = openTestApp();
  await addPost(app, "</title> &nbsp; &amp; A & B", {
    content: "## Ara başlık\n<script>x</script> & y\nalt satır",
  });
  const channel = { origin: "https://example.com", brandName: "M&M;", description: "" };
  const feed = await renderFeed(channel, await listFeedPosts(app.db.read));
  expect(feed).toContain("<title>&lt;/title&gt; &amp;nbsp; &amp;amp; A &amp; B</title>");
  expect(feed).toContain("<description>&amp;lt;script&gt;x&amp;lt;/script&gt; &amp;amp; y alt satır<");
  expect(feed).toContain("<dc:creator>M&amp;M;</dc:creator>");
  expect(feed).toContain("<pubDate>Tue, 05 Jan 2027 09:00:00 GMT</pubDate>");
  expect((await findPublicPost(app.db.read, "1"))!.body.html).toContain("&lt;/script&gt; &amp; y<br>");
});

test("the form names each field at fault", () => {
  openTestApp();
  const { error } = postForm().schema.safeParse({ title: " ", slug: "?!", cover_image: "javascript:x" });
  expect(error?.issues.map((issue) => issue.path[0])).toEqual(["title", "slug", "content", "cover_image"]);
});

test("removing the sample takes posts that were only read, and keeps edited ones", async () => {
  const { app } = openTestApp();
  await app.changes.commit({ source: "sample" }, async (change) => {
    for (const title of ["Okunan", "Düzenlenen"]) await writePost(change, draft(title));
    return null;
  });
  countView(app, 1);
  await saveViews(app);
  await editPost(app, 2, {});
  await app.changes.commit(actor, (change) => blogSample.remove(change).then(() => null));
  expect(titles((await listing(app)).posts)).toEqual(["Düzenlenen"]);
});
