export const inbox = {
  nav: "Mesajlar",
} as const;
