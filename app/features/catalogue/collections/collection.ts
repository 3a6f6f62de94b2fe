export const MAX_COLLECTION_NAME = 80;

export interface CollectionDraft {
  name: string;
  description: string;
  imageId: string | null;
}

export interface Collection extends CollectionDraft {
  id: number;
  slug: string;
  version: number;
}
