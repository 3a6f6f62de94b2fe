export const mail = {
  nav: "E-posta Gönderimi",
} as const;
