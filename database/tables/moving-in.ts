import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface MovingInTables {
  /** `key` is what all spellings of `address` share. */
  redirects: {
    id: Generated<number>;
    key: string;
    address: string;
    target: string;
    version: Generated<number>;
  };
  missingAddresses: {
    id: Generated<number>;
    key: string;
    address: string;
    /** The owner gave it, from the old site's sitemap. The others were asked for by visitors. */
    isListed: Flag;
    isIgnored: Generated<Flag>;
    hits: number;
    lastAt: number;
  };
  ownPages: {
    id: Generated<number>;
    title: string;
    slug: string;
    place: "header" | "footer" | "none";
    published: Flag;
    sortOrder: number;
    version: Generated<number>;
    updatedAt: number;
    content: string;
  };
  projects: {
    id: Generated<number>;
    title: string;
    slug: string;
    kind: string;
    city: string;
    published: Flag;
    sortOrder: number;
    isSample: Flag;
    version: Generated<number>;
    updatedAt: number;
    story: string;
  };
  projectProducts: { projectId: number; productId: number; position: number };
  /** Each has one of the three owners. */
  textPhotos: {
    postId: number | null;
    pageId: number | null;
    projectId: number | null;
    position: number;
    fileId: string;
    /** Null puts it at the end. */
    afterParagraph: number | null;
  };
}
