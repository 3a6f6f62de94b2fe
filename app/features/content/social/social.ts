export const PLATFORMS = ["facebook", "instagram", "linkedin", "twitter", "youtube", "whatsapp"] as const;
export type SocialPlatform = (typeof PLATFORMS)[number];

export interface SocialLink {
  platform: SocialPlatform;
  displayName: string;
  url: string;
  isActive: boolean;
  sortOrder: number;
}
