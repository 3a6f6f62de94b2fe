import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface HomepageTables {
  homeSections: { name: string; visible: Flag; sortOrder: number };
  heroSlides: {
    id: Generated<number>;
    title: string;
    description: string;
    imageId: string | null;
    /** A picture on another site, shown when none is uploaded. */
    imageUrl: string;
    linkUrl: string;
    linkText: string;
    active: Flag;
    sortOrder: number;
    isSample: Flag;
    version: Generated<number>;
  };
  videoBanners: {
    id: Generated<number>;
    title: string;
    videoId: string;
    position: "left" | "right";
    active: Flag;
    sortOrder: number;
    isSample: Flag;
    version: Generated<number>;
  };
}
