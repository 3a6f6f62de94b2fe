import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface BlogTables {
  posts: {
    id: Generated<number>;
    title: string;
    slug: string;
    category: string;
    categoryKey: string;
    author: string;
    coverId: string | null;
    coverUrl: string;
    published: Flag;
    /** When it was first published. Kept when the post goes back to draft. */
    publishedAt: number | null;
    /** When a post that is not yet published will be. */
    scheduledAt: number | null;
    views: Generated<number>;
    readingMinutes: number;
    isSample: Flag;
    version: Generated<number>;
    createdAt: number;
    updatedAt: number;
    /** The first words without their markup, from which excerpts are cut. */
    opening: string;
    /** The folded title and words. */
    searchKey: string;
    /** Markdown. */
    content: string;
  };
}
