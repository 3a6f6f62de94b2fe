export const nav = {
  label: "Yönetim menüsü",
  sales: "Satış",
  catalogue: "Katalog",
  featured: "Öne Çıkanlar",
  site: "Site",
  homepage: "Ana Sayfa",
  slider: "Hero Slider",
  videos: "Video Bannerlar",
  faq: "Sık Sorulanlar",
  privacy: "Gizlilik",
  social: "Sosyal Medya",
  settings: "Ayarlar",
} as const;
