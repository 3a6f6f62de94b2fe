/** The guide's own text is docs/kilavuz.md. */
export const guide = {
  nav: "Yardım",
  title: "Kullanım Kılavuzu",
  text: "Sitenizi yönetirken en sık yapacağınız işler, adım adım",
  topics: "Konular",
  open: "Nasıl yapılır? Kullanım kılavuzunu okuyun",
} as const;
