import type { Change } from "~/platform/changes.server";

export interface SlideDraft {
  title: string;
  description: string;
  imageId: string;
  linkUrl: string;
  linkText: string;
  sortOrder: number;
}

export async function addSlide({ tx, isSample }: Change, draft: SlideDraft): Promise<void> {
  await tx
    .insertInto("heroSlides")
    .values({ ...draft, active: 1, isSample })
    .execute();
}
