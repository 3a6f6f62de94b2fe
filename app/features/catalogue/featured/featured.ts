export const MAX_FEATURED = 8;
