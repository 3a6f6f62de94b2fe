import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface PagesTables {
  aboutItems: {
    id: Generated<number>;
    kind: "figures" | "values" | "team" | "certificates";
    title: string;
    role: string;
    description: string;
    imageId: string | null;
    sortOrder: number;
    isSample: Flag;
    version: Generated<number>;
  };
  faqCategories: {
    id: Generated<number>;
    name: string;
    slug: string;
    sortOrder: number;
    isSample: Flag;
    version: Generated<number>;
  };
  faqEntries: {
    id: Generated<number>;
    categoryId: number | null;
    question: string;
    /** Markdown. */
    answer: string;

    sortOrder: number;
    isSample: Flag;
    version: Generated<number>;
  };
}
