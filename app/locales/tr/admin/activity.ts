export const activity = {
  nav: "Etkinlik Kaydı",
} as const;
