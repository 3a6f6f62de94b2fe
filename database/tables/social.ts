import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface SocialTables {
  instagramPosts: {
    id: Generated<number>;
    imageId: string;
    url: string;
    caption: string;
    sortOrder: number;
    isSample: Flag;
    version: Generated<number>;
  };
}
