export const POSITIONS = ["left", "right"] as const;
export type Position = (typeof POSITIONS)[number];

export interface VideoBannerDraft {
  title: string;
  /** As `videoName` gives it. */
  video: string;
  position: Position;
  active: boolean;
  sortOrder: number;
}

export interface VideoBanner extends VideoBannerDraft {
  id: number;
  version: number;
}
