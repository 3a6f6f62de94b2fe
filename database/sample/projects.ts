const SAMPLE_NOTE = "> Bu proje bir örnektir; gerçek bir işletmeye ait değildir.";

/** The last is shown first. A photo's number is the paragraph that it follows. */
export const sampleProjects = [
  {
    title: "Örnek Teras Restoran",
    kind: "Restoran",
    city: "Bodrum",
    story: [
      "Denize bakan bir teras, sabah güneşlenenleri de akşam yemeğe gelenleri de ağırlayacaktı.",
      "Tuzlu havaya dayandığı için masif tik seçildi. Şezlonglar tekerlekli, sandalyeler istiflenebilir olduğundan teras yarım saatte düzen değiştiriyor.",
      SAMPLE_NOTE,
    ],
    photos: [["teras-genis.webp"], ["teras-yemek.webp"], ["teras-sezlong.webp"]],
    productCodes: ["DMK-501", "DMK-502", "DMK-503", "DMK-504"],
  },
  {
    title: "Örnek Köşe Kafe",
    kind: "Kafe",
    city: "İzmir",
    story: [
      "Dar bir köşe dükkânında, servis yolunu daraltmadan olabildiğince çok misafiri oturtmak gerekiyordu.",
      "Duvar boyunca uzanan kadife sedir, sandalye çekme payını ortadan kaldırdı. Önündeki kare masalar kalabalık gruplar için birleşiyor; pencere önü ise mermer masaya ayrıldı.",
      SAMPLE_NOTE,
    ],
    photos: [["kafe-genis.webp"], ["kafe-sedir.webp"], ["kafe-mermer-masa.webp"]],
    productCodes: ["SND-101", "MSA-202", "KLT-303", "MSA-201"],
  },
  {
    title: "Örnek Butik Otel",
    kind: "Otel",
    city: "İstanbul",
    story: [
      "Lobinin bir bekleme salonu gibi değil, evin oturma odası gibi görünmesi istendi.",
      "Tek bir büyük takım yerine küçük oturma grupları kuruldu. Krem kanepenin çevresine bukle berjerler yerleşti; kumaşlar gün boyu kullanıma göre seçildi.",
      "Aynı ceviz tonu bar tezgâhında ve taburelerde sürüyor. Böylece akşam olduğunda lobi ile bar tek bir mekâna dönüşüyor.",
      SAMPLE_NOTE,
    ],
    photos: [["otel-lobisi-genis.webp"], ["otel-lobisi-oturma.webp", 2], ["bar-tabureler.webp"]],
    productCodes: ["KLT-302", "KLT-304", "TBR-402"],
  },
] satisfies { story: string[]; photos: [file: string, paragraph?: number][]; [other: string]: unknown }[];
