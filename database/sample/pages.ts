/** The fictitious supplier's claims. None of them is a default, so a real site never shows one by accident. */
export const sampleAbout = {
  photo: "kafe-sedir.webp",
  texts: {
    heading: "Her gün kullanılan mekânlar için mobilya yapıyoruz",
    intro:
      "Örnek Mobilya olarak otel, restoran ve kafeler için sandalye, masa ve oturma grupları üretiyoruz. Tasarımdan teslimata kadar her adımı kendi atölyemizde yürütüyoruz.",
    imageAlt: "Yeşil kadife sedirin önünde kare kafe masaları ve bistro sandalyeleri",
  },
  story: {
    title: "Küçük bir atölyeden bugüne",
    text: [
      "2009'da, iki tezgâhlı bir atölyede, mahalledeki bir kafenin sandalyelerini yaparak başladık. O işten şunu öğrendik: Günde yüz kez çekilip itilen bir sandalye, evdeki sandalye gibi yapılamaz.",
      "Bugün lobiden terasa kadar bütün bir mekânı döşüyoruz. Yöntemimiz değişmedi: **Önce dinliyor, sonra ölçüyor, numune onaylanmadan üretime geçmiyoruz.**",
      "> Bu sayfadaki hikâye, rakamlar, ekip ve sertifikalar örnektir; gerçek bir işletmeye ait değildir.",
    ].join("\n\n"),
  },
  items: {
    figures: [
      { title: "15+", description: "Yıllık deneyim" },
      { title: "5000+", description: "Müşteri" },
      { title: "1200+", description: "Tamamlanan proje" },
      { title: "8", description: "Sertifika" },
    ],
    values: [
      {
        title: "Dayanıklılık",
        description: "Birleşim yerlerini, kumaşı ve cilayı yoğun kullanıma göre seçeriz.",
      },
      {
        title: "Ölçüye göre üretim",
        description: "Mekânı mobilyaya değil, mobilyayı mekâna uydururuz.",
      },
      {
        title: "Zamanında teslim",
        description: "Üretimi açılış gününüze göre planlar, her aşamada haber veririz.",
      },
      {
        title: "Uzun ömür",
        description: "Onarılabilen, döşemesi yenilenebilen ürünler tasarlarız.",
      },
    ],
    team: [
      {
        title: "Genel Müdür",
        role: "Yönetim",
        description: "Projeleri ilk görüşmeden teslim gününe kadar izler.",
      },
      {
        title: "Tasarım Sorumlusu",
        role: "Tasarım",
        description: "Yerleşim planını çizer, renk ve kumaşları sizinle seçer.",
      },
      {
        title: "Atölye Şefi",
        role: "Üretim",
        description: "Her ürünü paketlenmeden önce tek tek kontrol eder.",
      },
    ],
    certificates: [
      { title: "ISO 9001", description: "Kalite yönetim sistemi" },
      { title: "TSE", description: "Türk standartlarına uygunluk" },
      { title: "CE", description: "Avrupa mevzuatına uygunluk" },
      { title: "FSC", description: "Sorumlu ormancılık" },
    ],
  },
};

export const sampleFaq = [
  {
    name: "Genel",
    entries: [
      {
        question: "Hangi işletmelere hizmet veriyorsunuz?",
        answer:
          "Otel, restoran ve kafeler ile bu mekânları tasarlayan mimarlık ofisleriyle çalışıyoruz. Tek bir masa için de bütün bir proje için de bize ulaşabilirsiniz.",
      },
      {
        question: "Ürünleri yakından görebilir miyim?",
        answer:
          "Evet. Çalışma saatlerimizde mağazamıza gelebilirsiniz. Adresimiz ve yol tarifi [iletişim sayfasında](/contact).",
      },
    ],
  },
  {
    name: "Ürünler",
    entries: [
      {
        question: "Ürünlerin garanti süresi ne kadar?",
        answer: "Bütün ürünlerimiz üretim ve malzeme hatalarına karşı **2 yıl** garantilidir.",
      },
      {
        question: "Özel ölçü ve renkte üretim yapıyor musunuz?",
        answer:
          "Evet. [Kataloğumuzdaki](/products) modelleri mekânınızın ölçüsüne, seçtiğiniz ahşap ve kumaş rengine göre üretebiliriz.",
      },
    ],
  },
  {
    name: "Sipariş ve Teslimat",
    entries: [
      {
        question: "Siparişim ne zaman teslim edilir?",
        answer: "Stoktaki ürünler **3-7 iş günü**, özel siparişler **15-30 iş günü** içinde teslim edilir.",
      },
      {
        question: "Kargo ücreti ödeyecek miyim?",
        answer: "**1000 TL** ve üzerindeki siparişlerde kargo ücretsizdir.",
      },
    ],
  },
  {
    name: "Ödeme ve Faturalama",
    entries: [
      {
        question: "Taksitle ödeyebilir miyim?",
        answer: "Evet. Kredi kartıyla **12 taksite kadar** ödeme yapabilirsiniz.",
      },
      {
        question: "Fiyatlara KDV dahil mi?",
        answer:
          "Katalogdaki fiyatlara KDV dahil değildir. KDV dahil tutarı ürünün sayfasında görebilirsiniz; faturanız işletmeniz adına düzenlenir.",
      },
    ],
  },
  {
    name: "İade ve Değişim",
    entries: [
      {
        question: "Aldığım ürünü iade edebilir miyim?",
        answer:
          "Teslimattan sonraki **14 gün** içinde iade edebilirsiniz. İade kargo ücreti müşteriye aittir.",
      },
      {
        question: "Değişim yapıyor musunuz?",
        answer: "Evet. Teslimattan sonraki **15 gün** içinde değişim isteyebilirsiniz.",
      },
    ],
  },
];
