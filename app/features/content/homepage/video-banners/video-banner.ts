export const POSITIONS = ["left", "right"] as const;
export type Position = (typeof POSITIONS)[number];

export interface VideoBannerDraft {
  title: string;
  /** The file name, in the format of `videoName`. */
  video: string;
  position: Position;
  active: boolean;
  sortOrder: number;
}

export interface VideoBanner extends VideoBannerDraft {
  id: number;
  version: number;
}
