/** A fictitious supplier. Its products are in products.csv, and its pictures are renders made for Vitrin. */
export const sampleCatalogue = {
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
    {
      parent: "Dış Mekân",
      name: "Teras ve Bahçe",
      description: "Açık havada yemek için",
      photo: "avlu-bahce-masasi-tik-on.webp",
    },
    {
      parent: "Teras ve Bahçe",
      name: "Bahçe Sandalyeleri",
      description: "İstiflenen, güneşe dayanıklı",
      photo: "imbat-bahce-sandalyesi-tik-on.webp",
    },
    {
      parent: "Teras ve Bahçe",
      name: "Bahçe Masaları",
      description: "Suyu akıtan tablalarla",
      photo: "avlu-bahce-masasi-tik-on.webp",
    },
    {
      parent: "Dış Mekân",
      name: "Havuz Başı",
      description: "Şezlong ve şemsiye",
      photo: "golge-semsiye-ekru-on.webp",
    },
  ],
  featuredCodes: ["SND-101", "MSA-201", "SND-103", "KLT-301", "KLT-304", "TBR-403", "MSA-202", "DMK-504"],
  /** The other products are backdated, so that not every card says "Yeni". */
  newCodes: ["SND-103", "TBR-403", "DMK-504"],
};
