export const statistics = {
  title: "İstatistikler",
  text: "Çerez kullanılmadan sayılır. Arama motorları ve panele girişi açık olanlar sayılmaz.",
  period: "Dönem",
  lastDays: "Son {{total}} gün",
  visits: "Siteye giriş",
  views: "Sayfa görüntüleme",
  requests: "Teklif talebi",
  cards: {
    views: { title: "Günlere göre", text: "Görüntülenen sayfa sayısı" },
    viewed: { title: "En çok bakılan ürünler", text: "Ürün sayfasının kaç kez açıldığı" },
    asked: { title: "En çok teklif istenen ürünler", text: "Kaç talepte yer aldığı" },
    sources: { title: "Ziyaretçiler nereden geldi?", text: "Siteye girişlerin kaynağı" },
    searches: {
      title: "Sonuç bulamayan aramalar",
      text: "Sizde başka bir adla geçiyorsa o adı yazın; aynı arama artık o ürünleri bulur",
    },
  },
  direct: "Doğrudan ya da bir mesajdaki bağlantıdan",
  nothingYet: "Bu dönemde kayıt yok.",
  meaning: "Sizdeki adı",
  synonyms: "Eş anlamlılar",
  saved: "Eş anlamlı kaydedildi.",
  removed: "Eş anlamlı silindi.",
  badSynonym: "En fazla {{max}} karakterlik bir ad yazın.",
  emptyMeaning:
    "“{{meaning}}” ürünlerinizde geçmiyor. Ürünlerin adında ya da kategorisinde geçen bir sözcük yazın.",
  full: "En fazla {{max}} eş anlamlı olabilir.",
} as const;
