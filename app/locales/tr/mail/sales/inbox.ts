export const inbox = {
  subject: {
    contact: "Yeni mesaj: {{name}}",
    quick: "Hızlı iletişim: {{name}}",
    callback: "Geri arama talebi: {{name}}",
  },
  opening: {
    contact:
      "Sitenizdeki iletişim formundan yeni bir mesaj geldi. Bu e-postayı yanıtlayarak gönderene yazabilirsiniz.",
    quick: "Sitenizdeki hızlı iletişim formundan yeni bir mesaj geldi.",
    callback: "Bir ziyaretçiniz kendisini aramanızı istiyor.",
  },
  open: "Mesajı Panelde Aç",
} as const;
