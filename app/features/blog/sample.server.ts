import { samplePosts } from "@database/sample/blog";
import { DAY } from "~/lib/dates";
import type { SamplePart } from "~/platform/sample-part.server";
import { writePost } from "./writes.server";

export const blogSample: SamplePart = {
  async prepare(files) {
    const posts = await Promise.all(
      samplePosts.map(async ({ photo, daysAgo, ...post }) => ({
        daysAgo,
        draft: { ...post, slug: "", coverId: photo ? await files.photo(photo) : null, coverUrl: "" },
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
};
