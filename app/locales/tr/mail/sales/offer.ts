export const offer = {
  subject: "{{brand}} fiyat teklifi: {{number}}",
  greeting: "Sayın {{name}},",
  text: "Sizin için hazırladığımız teklif ektedir. Aşağıdaki bağlantıdan teklifi inceleyebilir, kabul edebilir ya da değişiklik isteyebilirsiniz.",
  acceptedText:
    "Kabul ettiğiniz teklifin bir kopyası ektedir. Teklife aşağıdaki bağlantıdan da ulaşabilirsiniz.",
  amendmentSubject: "{{brand}} siparişinizde değişiklik: {{number}}",
  amendmentText:
    "Siparişiniz için hazırladığımız değişiklik ektedir. Aşağıdaki bağlantıdan inceleyip onaylayabilirsiniz. Siz onaylayana kadar siparişiniz aynen geçerlidir.",
  total: "Genel toplam (KDV dahil)",
  options:
    "Teklifteki isteğe bağlı ve alternatif kalemler aşağıdaki toplama dahil değildir. İstediklerinizi teklif sayfasında seçebilirsiniz.",
  picks: "Seçilen kalemler",
  open: "Teklifi Görüntüle",
  amendmentAlert: {
    subject: {
      accepted: "Sipariş değişikliği onaylandı: {{number}}, {{name}}",
      declined: "Sipariş değişikliği reddedildi: {{number}}, {{name}}",
      change: "Sipariş değişikliğinde düzeltme istendi: {{number}}, {{name}}",
    },
    opening: {
      accepted: "Müşteriniz değişikliği onayladı. Sipariş artık bu revizyona göre geçerli.",
      declined: "Müşteriniz değişikliği reddetti. Sipariş, daha önce kabul edildiği hâliyle geçerli.",
      change:
        "Müşteriniz değişikliğin yeni hâlini bekliyor. Sipariş, daha önce kabul edildiği hâliyle geçerli.",
    },
  },
  alert: {
    subject: {
      accepted: "Teklif kabul edildi: {{number}}, {{name}}",
      declined: "Teklif reddedildi: {{number}}, {{name}}",
      change: "Teklifte değişiklik istendi: {{number}}, {{name}}",
    },
    opening: {
      accepted: "Müşteriniz teklifi kabul etti. Sonraki adımlar için sizden haber bekliyor.",
      declined: "Müşteriniz teklifi reddetti.",
      change: "Müşteriniz sizden yeni bir teklif bekliyor.",
    },
    note: "Müşterinin notu",
    open: "Teklifi Panelde Aç",
  },
} as const;
