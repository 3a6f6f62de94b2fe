export function faviconPath(imageId: string): string {
  return `/favicons/${imageId}.png`;
}
