export const sampleCollections = [
  {
    name: "Bistro",
    description:
      "Masif ahşap ve hazerandan, birbirine yakışan sandalye, tabure ve masa. Küçük bir kafeyi de, uzun bir barı da aynı çizgiyle döşer.",
    photo: "kafe-genis.webp",
    codes: ["SND-101", "MSA-202", "TBR-401", "TBR-403"],
  },
  {
    name: "Lobi",
    description:
      "Konukların beklerken de rahat ettiği oturma grupları: yumuşak kumaşlar, ceviz ayaklar ve pirinç ayrıntılar.",
    photo: "otel-lobisi-genis.webp",
    codes: ["KLT-302", "KLT-304", "MSA-201"],
  },
];

export const sampleSpecifications = [
  { name: "İskelet", kind: "choice", unit: "", isFilter: true },
  { name: "Yanmazlık", kind: "choice", unit: "", isFilter: true },
  { name: "Martindale", kind: "number", unit: "devir", isFilter: true },
  { name: "Kullanım Alanı", kind: "choices", unit: "", isFilter: true },
  { name: "Demonte Teslim", kind: "yesNo", unit: "", isFilter: true },
  { name: "Koli Adedi", kind: "number", unit: "", isFilter: false },
  { name: "Bakım", kind: "text", unit: "", isFilter: false },
] as const;

const WOOD = "Nemli bezle silip kurulayın.";
const FABRIC = "Elektrikli süpürgeyle, düşük güçte temizleyin.";
const TEAK = "Sezon başında tik yağı sürün.";

/** A product's value for each of `sampleSpecifications`, as a sheet writes it. */
export const sampleValues: Record<string, string[]> = {
  "SND-101": ["Ahşap", "", "", "Kafe, Restoran", "Hayır", "2", WOOD],
  "SND-102": ["Ahşap", "", "", "Kafe, Restoran", "Hayır", "2", WOOD],
  "SND-103": ["Ahşap", "BS 5852", "45.000", "Otel, Restoran", "Hayır", "2", FABRIC],
  "SND-104": ["Metal", "", "", "Kafe, Toplantı salonu", "Hayır", "4", WOOD],
  "MSA-201": ["Ahşap", "", "", "Otel, Restoran", "Evet", "1", "Asitli temizleyici kullanmayın."],
  "MSA-202": ["Metal", "", "", "Kafe", "Evet", "1", WOOD],
  "MSA-203": ["Ahşap", "", "", "Restoran", "Evet", "1", WOOD],
  "MSA-204": ["Metal", "", "", "Bar, Kafe", "Hayır", "1", WOOD],
  "KLT-301": ["Ahşap", "EN 1021", "40.000", "Kafe, Otel", "Hayır", "1", FABRIC],
  "KLT-302": ["Ahşap", "BS 5852", "60.000", "Otel", "Hayır", "1", FABRIC],
  "KLT-303": ["Ahşap", "BS 5852", "100.000", "Kafe, Restoran", "Evet", "1", FABRIC],
  "KLT-304": ["Ahşap", "EN 1021", "50.000", "Otel", "Hayır", "1", FABRIC],
  "TBR-401": ["Ahşap", "", "", "Bar, Kafe", "Hayır", "2", WOOD],
  "TBR-402": ["Metal", "EN 1021", "", "Bar, Otel", "Hayır", "2", "Deri bakım kremiyle silin."],
  "TBR-403": ["Ahşap", "", "", "Bar, Kafe", "Hayır", "2", WOOD],
  "TBR-404": ["Metal", "BS 5852", "80.000", "Bar, Otel", "Evet", "1", FABRIC],
  "DMK-501": ["Ahşap", "", "", "Kafe, Otel, Restoran", "Hayır", "4", TEAK],
  "DMK-502": ["Ahşap", "", "", "Otel, Restoran", "Evet", "1", TEAK],
  "DMK-503": ["Ahşap", "", "", "Otel", "Hayır", "1", TEAK],
  "DMK-504": ["Ahşap", "", "", "Kafe, Otel", "Evet", "1", TEAK],
};

export const sampleOtherCategories: Record<string, string> = { "SND-104": "Bahçe Sandalyeleri" };
