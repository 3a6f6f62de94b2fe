export const sampleSlides = [
  {
    title: "Misafiriniz kalkmak istemesin",
    description: "Lobi, restoran ve teraslar için istediğiniz ölçü ve renkte üretiyoruz.",
    linkText: "Koleksiyonu İncele",
    linkUrl: "/products",
    photo: "otel-lobisi-genis.webp",
  },
  {
    title: "Yoğun servise göre üretildi",
    description: "Gün boyu çekilip itilen sandalyeler, sallanmayan masalar.",
    linkText: "Sandalyeleri Gör",
    linkUrl: "/products?category=sandalyeler",
    photo: "kafe-genis.webp",
  },
  {
    title: "Terasınız dört mevsime hazır",
    description: "Güneşe, yağmura ve tuzlu havaya dayanan masif tik.",
    linkText: "Dış Mekânı Keşfet",
    linkUrl: "/products?outdoor=1",
    photo: "teras-genis.webp",
  },
];

export const sampleVideoBanners = [
  { title: "Örnek kafe turu", position: "left", video: "kafe-turu.mp4" },
  { title: "Örnek teras turu", position: "right", video: "teras-turu.webm" },
] as const;
