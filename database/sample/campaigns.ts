const SAMPLE_NOTE = "Bu bir örnek kampanyadır; gerçek bir satış teklifi değildir.";
const NO_STACKING = "Başka indirimlerle birleştirilmez; en düşük fiyat geçerlidir.";

/** `days` are the first and the last, counted from the day on which the sample is loaded. */
export const sampleCampaigns = [
  {
    title: "Teras sezonuna %15 indirimle hazırlanın",
    slug: "teras-sezonu",
    description:
      "Tik masalar, sandalyeler, şezlonglar ve şemsiyeler: tüm dış mekân ürünleri kampanya boyunca indirimli.",
    conditions: [
      "Dış Mekân kategorisindeki tüm ürünlerde geçerlidir.",
      "İndirim, KDV hariç liste fiyatına uygulanır.",
      NO_STACKING,
      SAMPLE_NOTE,
    ],
    photo: "teras-genis.webp",
    percent: 15,
    days: { first: -6, last: 24 },
    featured: true,
    categories: ["Dış Mekân"],
    productCodes: [],
  },
  {
    title: "Seçili bar taburelerinde %10 indirim",
    slug: "bar-taburesi-gunleri",
    description: "Masif ahşap Tünek ve deri döşemeli Sumru ile bar tezgâhınızı yenileyin.",
    conditions: ["Yalnızca bu sayfada listelenen ürünlerde geçerlidir.", NO_STACKING, SAMPLE_NOTE],
    photo: "bar-tabureler.webp",
    percent: 10,
    days: { first: -2, last: 11 },
    featured: false,
    categories: [],
    productCodes: ["TBR-401", "TBR-402"],
  },
  {
    title: "Lobinizi %20 indirimle yenileyin",
    slug: "lobi-yenileme",
    description: "Kanepe, berjer ve sedirlerle misafirlerinizi yepyeni bir lobide karşılayın.",
    conditions: ["Koltuk ve Kanepeler kategorisindeki tüm ürünlerde geçerlidir.", NO_STACKING, SAMPLE_NOTE],
    photo: "otel-lobisi-oturma.webp",
    percent: 20,
    days: { first: 20, last: 50 },
    featured: true,
    categories: ["Koltuk ve Kanepeler"],
    productCodes: [],
  },
];
