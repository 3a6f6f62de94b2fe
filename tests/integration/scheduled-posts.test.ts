import { expect, test } from "vitest";
import { createPost, publishDuePosts } from "~/features/content/blog/commands.server";
import { findPublicPost } from "~/features/content/blog/queries.server";
import { postForm } from "~/features/content/blog/schema.server";
import { actor, openTestApp } from "../support/app";

test("a scheduled post appears at its time in Turkey, and a time that has passed is refused", async () => {
  const { app, clock } = openTestApp();
  const draftFor = (time: string) =>
    postForm().schema.parse({ title: "Yazı", content: "Metin", published: "on", publish_at: time });
  await expect(createPost(app, actor, draftFor("2027-01-05T11:59"))).rejects.toThrow("geçmiş");
  await createPost(app, actor, draftFor("2027-01-05T12:30"));
  const shownAt = async (minute: number) => {
    clock.now = Date.UTC(2027, 0, 5, 9, minute);
    await publishDuePosts(app);
    return (await findPublicPost(app.db.read, "yazi"))?.publishedAt;
  };
  expect([await shownAt(29), await shownAt(45)]).toEqual([undefined, Date.UTC(2027, 0, 5, 9, 30)]);
});
