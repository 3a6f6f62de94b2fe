export const reviews = {
  nav: "Yorumlar",
  text: "Onayladığınız yorumlar ve puanları ürün sayfalarında görünür",
  tabsLabel: "Yorum durumu",
  tabs: { pending: "Bekleyen", approved: "Yayında", rejected: "Reddedilen" },
  empty: {
    pending: "Onay bekleyen yorum yok",
    approved: "Yayında yorum yok",
    rejected: "Reddedilen yorum yok",
  },
  emptyText:
    "Siparişini “Teslim Edildi” olarak işaretlediğiniz müşteri, teklif bağlantısından ürünleri değerlendirebilir. Bağlantıyı yeniden göndererek yorum isteyin.",
  moves: { approved: "Onayla", rejected: "Reddet", pending: "Kararı Geri Al" },
  moved: {
    approved: "Yorum onaylandı ve yayımlandı.",
    rejected: "Yorum reddedildi; sitede görünmeyecek.",
    pending: "Yorum yeniden onay bekliyor; sitede görünmüyor.",
  },
  deleteTitle: "Yorumu Sil",
  deleteQuestion: "“{{name}}” adıyla yazılan yorumu silmek istediğinize emin misiniz?",
  deleteHint:
    "Silerseniz müşteri bu ürünü yeniden değerlendirebilir. Yalnızca yayımlanmasını istemiyorsanız reddedin.",
  deleted: "Yorum silindi.",
} as const;
