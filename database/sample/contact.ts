/** Any account name could be somebody's, so the sample links open each platform's own front page. */
export const sampleBusiness = {
  brand: { name: "Örnek Mobilya", tagline: "Otel, restoran ve kafeler için proje mobilyası" },
  description:
    "Otel, restoran ve kafeler için sandalye, masa, koltuk, bar taburesi ve dış mekân mobilyaları.",
  productNotes: ["2 Yıl Garanti", "14 Gün İade"],
  chatHours: "09:00 - 18:00 (Pazartesi - Cuma)",
  contact: {
    phone: "0212 000 00 00",
    whatsapp: "0532 000 00 00",
    email: "info@example.com",
    address: "Örnek Mahallesi, Örnek Caddesi No: 0, İstanbul",
    workingHours: "Pazartesi - Cuma: 09:00 - 18:00\nCumartesi: 09:00 - 16:00\nPazar: Kapalı",
    transit: "Örnek metro istasyonuna 10 dakika yürüme mesafesindeyiz.",
    mapLocation: "",
  },
  legal: {
    tradeName: "Örnek Mobilya San. ve Tic. Ltd. Şti.",
    mersisNumber: "0000000000000000",
    taxOffice: "Örnek",
    taxNumber: "0000000000",
    iban: "TR470000000000000000000000",
  },
  socialLinks: [
    { platform: "facebook", url: "https://www.facebook.com/#ornek-hesap" },
    { platform: "instagram", url: "https://www.instagram.com/#ornek-hesap" },
    { platform: "linkedin", url: "https://www.linkedin.com/#ornek-hesap" },
    { platform: "youtube", url: "https://www.youtube.com/#ornek-hesap" },
  ],
  instagramPostUrl: "https://www.instagram.com/#ornek-gonderi",
  instagramPosts: [
    { photo: "kafe-sedir.webp", caption: "Yeşil kadife sedirin önünde kafe masaları ve bistro sandalyeleri" },
    { photo: "teras-sezlong.webp", caption: "Deniz manzaralı terasta şemsiyenin altında iki tik şezlong" },
    { photo: "otel-lobisi-oturma.webp", caption: "Otel lobisinde krem kanepe, berjerler ve taş orta sehpa" },
    { photo: "bar-tabureler.webp", caption: "Yivli ceviz tezgâhın önünde dört deri bar taburesi" },
    { photo: "teras-yemek.webp", caption: "Terasta çıtalı tik masa ve kolçaklı sandalyeler" },
    { photo: "kafe-mermer-masa.webp", caption: "Gün ışığında yuvarlak mermer masa ve meşe sandalyeler" },
  ],
} as const;
