import { updateRow } from "@database/rows";
import { samplePosts } from "@database/sample/blog";
import { DAY } from "~/lib/dates";
import {
  editedRows,
  headingOrigin,
  originOf,
  ownFile,
  ownText,
  type SamplePart,
} from "~/platform/sample-part.server";
import { writePost } from "./writes.server";

export const blogSample: SamplePart = {
  async prepare(files) {
    const posts = await Promise.all(
      samplePosts.map(async ({ photo, daysAgo, ...post }) => ({
        daysAgo,
        draft: {
          ...post,
          slug: "",
          coverId: photo ? await files.photo(photo) : null,
          coverUrl: "",
          photos: [],
          scheduledAt: null,
        },
      })),
    );
    return async (change) => {
      for (const { daysAgo, draft } of posts)
        await writePost({ ...change, at: change.at - daysAgo * DAY }, draft);
    };
  },
  async remove({ tx }) {
    await tx.deleteFrom("posts").where("isSample", "=", 1).execute();
  },
  async findEdited(db, fileOrigin) {
    const illustrated = new Set(
      (await db.selectFrom("textPhotos").select("postId").execute()).map(({ postId }) => postId),
    );
    return (await editedRows(db, "posts", samplePosts)).map(([row, sample]) => ({
      name: row.title,
      essential: [originOf(row.title, sample.title), originOf(row.content, sample.content)],
      optional: [
        originOf(row.author, sample.author),
        fileOrigin(row.coverId),
        originOf(row.coverUrl, ""),
        illustrated.has(row.id) ? "owner" : "nobody",
        headingOrigin(row.category, sample.category),
      ],
      isShown: row.published === 1 || row.scheduledAt !== null,
      trim: ({ tx }, hide) =>
        updateRow(tx, "posts", row.id, {
          author: ownText(row.author, sample.author),
          coverId: ownFile(row.coverId, fileOrigin),
          ...(hide && { published: 0, scheduledAt: null }),
        }),
      remove: ({ tx }) => tx.deleteFrom("posts").where("id", "=", row.id).execute(),
    }));
  },
};
