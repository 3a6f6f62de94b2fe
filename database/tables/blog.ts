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
    /** The first publication; it outlives a return to draft. */
    publishedAt: number | null;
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
