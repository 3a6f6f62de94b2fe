export const pages = {
  about: {
    headings: {
      story: "Hikâyemiz",
      values: "Değerlerimiz",
      team: "Ekibimiz",
      certificates: "Sertifikalarımız",
      closing: "Nereden başlamak istersiniz?",
    },
    onward: {
      products: "Kataloğu inceleyin",
      faq: "Merak ettiklerinize göz atın",
      contact: "Bize ulaşın",
    },
  },
  faq: {
    title: "Sıkça Sorulan Sorular",
    description: "{{brand}} hakkında sıkça sorulan sorular ve yanıtları.",
    search: "Soru ara...",
    categories: "Soru kategorileri",
    other: "Diğer",
    count: "{{total}} soru",
    noMatch: "Aradığınız soru bulunamadı",
    noMatchHint: "Başka bir sözcükle aramayı veya bütün sorulara göz atmayı deneyin.",
    showAll: "Tüm Soruları Göster",
    empty: "Henüz soru eklenmemiş.",
    askTitle: "Başka bir sorunuz mu var?",
    askFirstTitle: "Bir sorunuz mu var?",
    askText: "Merak ettiklerinizi doğrudan bize sorabilirsiniz.",
    contact: "İletişime Geçin",
  },
  privacy: {
    title: "Gizlilik Politikası",
    updatedAt: "Son güncelleme:",
  },
} as const;
