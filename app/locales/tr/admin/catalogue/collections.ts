export const collections = {
  nameTaken: "Bu adda bir seri zaten var.",
} as const;
