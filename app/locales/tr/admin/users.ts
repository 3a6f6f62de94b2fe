export const users = {
  nav: "Kullanıcılar",
} as const;
