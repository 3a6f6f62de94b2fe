const SAMPLE_NOTE = "Bu bir örnek kampanyadır; gerçek bir satış teklifi değildir.";
const LISTED_ONLY = "Yalnızca bu sayfada listelenen ürünlerde geçerlidir.";
const NO_STACKING = "Başka indirimlerle birleştirilmez; en düşük fiyat geçerlidir.";

/**
 * `days` are the first and last day, relative to when the sample is loaded. The campaigns target products, because a
 * category would also discount products that the owner adds to it.
 */
export const sampleCampaigns = [
  {
    title: "Teras sezonuna %15 indirimle hazırlanın",
    slug: "teras-sezonu",
    description: "Tik masa, sandalye ve şezlonglar ile teras şemsiyeleri kampanya boyunca indirimli.",
    conditions: [LISTED_ONLY, "İndirim, KDV hariç liste fiyatına uygulanır.", NO_STACKING, SAMPLE_NOTE],
    photo: "teras-genis.webp",
    percent: 15,
    days: { first: -6, last: 24 },
    featured: true,
    productCodes: ["DMK-501", "DMK-502", "DMK-503", "DMK-504"],
  },
  {
    title: "Seçili bar taburelerinde %10 indirim",
    slug: "bar-taburesi-gunleri",
    description: "Masif ahşap Tünek ve deri döşemeli Sumru ile bar tezgâhınızı yenileyin.",
    conditions: [LISTED_ONLY, NO_STACKING, SAMPLE_NOTE],
    photo: "bar-tabureler.webp",
    percent: 10,
    days: { first: -2, last: 11 },
    featured: false,
    productCodes: ["TBR-401", "TBR-402"],
  },
  {
    title: "Lobinizi %20 indirimle yenileyin",
    slug: "lobi-yenileme",
    description: "Kanepe, berjer ve sedirlerle misafirlerinizi yepyeni bir lobide karşılayın.",
    conditions: [LISTED_ONLY, NO_STACKING, SAMPLE_NOTE],
    photo: "otel-lobisi-oturma.webp",
    percent: 20,
    days: { first: 20, last: 50 },
    featured: true,
    productCodes: ["KLT-301", "KLT-302", "KLT-303", "KLT-304"],
  },
];
