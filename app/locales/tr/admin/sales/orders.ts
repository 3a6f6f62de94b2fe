export const orders = {
  plan: {
    on: "Ödeme planı ekle",
    deposit: "Kapora (%)",
    rest: "Kalan tutar",
    days: "Vade (gün)",
    dues: {
      beforeDelivery: "Teslimattan önce",
      onDelivery: "Teslimatta",
      afterDelivery: "Teslimattan sonra (vadeli)",
    },
    hint: "Tutarlar genel toplamdan hesaplanır ve teklife yazılır. Kapora almıyorsanız 0 yazın.",
  },
  stages: { deposit: "Kapora", production: "Üretim", shipping: "Sevkiyat", delivered: "Teslim" },
  refused: {
    noOrder: "Bu teklif kabul edilmediği için henüz bir sipariş değil.",
    cancelled: "Bu sipariş iptal edilmiş.",
    moved: "Siparişin aşaması, siz sayfayı açtıktan sonra değişti. Güncel hâline bakıp yeniden deneyin.",
  },
} as const;
