/** A fictitious supplier. Its products are in products.csv, and its pictures are renders made for Vitrin. */
export const sampleContent = {
  brand: { name: "Örnek Mobilya", tagline: "Otel, restoran ve kafeler için proje mobilyası" },
  contact: {
    phone: "0212 000 00 00",
    whatsapp: "0532 000 00 00",
    email: "info@example.com",
    address: "Örnek Mahallesi, Örnek Caddesi No: 0, İstanbul",
    workingHours: "Pazartesi - Cuma: 09:00 - 18:00\nCumartesi: 09:00 - 16:00\nPazar: Kapalı",
  },
  slide: {
    title: "Misafiriniz kalkmak istemesin",
    description: "Lobi, restoran ve teraslar için ölçünüze ve renginize göre üretiyoruz.",
    linkText: "Koleksiyonu İncele",
    linkUrl: "/products",
    photo: "otel-lobisi-genis.webp",
  },
  categories: [
    {
      name: "Sandalyeler",
      description: "Ahşap, metal ve döşemeli",
      photo: "sazlik-cubuklu-sandalye-ceviz-on.webp",
    },
    {
      name: "Masalar",
      description: "İki kişilikten ziyafet boyuna",
      photo: "kose-kafe-masasi-ceviz-on.webp",
    },
    {
      name: "Koltuk ve Kanepeler",
      description: "Kanepe, berjer ve sedir",
      photo: "oluk-sedir-yesil-on.webp",
    },
    {
      name: "Bar Tabureleri",
      description: "Bar ve tezgâh boyunda",
      photo: "tunek-bar-taburesi-ceviz-on.webp",
    },
    { name: "Dış Mekân", description: "Teras, bahçe ve havuz başı", photo: "kumsal-sezlong-tik-on.webp" },
  ],
  featuredCodes: ["SND-101", "MSA-201", "SND-103", "KLT-301", "KLT-304", "TBR-403", "MSA-202", "DMK-504"],
  /** The rest are dated back, so that not every card says "Yeni". */
  newCodes: ["SND-103", "TBR-403", "DMK-504"],
};
