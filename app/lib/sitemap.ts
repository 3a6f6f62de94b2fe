export interface SitemapEntry {
  path: string;
  updatedAt?: number;
}
