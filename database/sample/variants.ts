type Breaks = ({ from: number; percent: number } | { from: number; priceKurus: number })[];

export interface SampleVariant {
  code: string;
  options: string[];
  priceKurus: number;
  costKurus: number;
  stock: number;
  leadTimeDays?: number;
  widthCm?: number;
  depthCm?: number;
  weightKg?: number;
  quantityBreaks?: Breaks;
  /** The names of the finishes that it is narrowed to. */
  finishes?: string[];
}

export interface SampleTerms {
  costKurus?: number;
  quantityBreaks?: Breaks;
  /** Offered whole, beside the product's finishes in products.csv. */
  groups?: string[];
  axes?: string[];
  variants?: SampleVariant[];
}

/** Kiremit is also in products.csv, and is moved into its group. */
// prettier-ignore
export const sampleFinishes: { group: string; name: string; swatch: string; photo?: string }[] = [
  { group: "Kumaş", name: "Kiremit", swatch: "#b8694a", photo: "kumas-kiremit.webp" },
  { group: "Kumaş", name: "Kum", swatch: "#cdbb9c", photo: "kumas-kum.webp" },
  { group: "Kumaş", name: "Duman", swatch: "#8b8c8a", photo: "kumas-duman.webp" },
  { group: "Kumaş", name: "Adaçayı", swatch: "#8e9c82", photo: "kumas-adacayi.webp" },
  { group: "Kumaş", name: "Fildişi Bukle", swatch: "#e2d9c6", photo: "kumas-fildisi-bukle.webp" },
  { group: "Kumaş", name: "Tarçın Bukle", swatch: "#a5714a", photo: "kumas-tarcin-bukle.webp" },
  { group: "Kumaş", name: "Kömür Bukle", swatch: "#4a4a4c", photo: "kumas-komur-bukle.webp" },
  { group: "Kumaş", name: "Zümrüt Kadife", swatch: "#245c49", photo: "kumas-zumrut-kadife.webp" },
  { group: "Kumaş", name: "Gece Kadife", swatch: "#283a5c", photo: "kumas-gece-kadife.webp" },
  { group: "Ahşap", name: "Açık Meşe", swatch: "#c8a574", photo: "ahsap-acik-mese.webp" },
  { group: "Ahşap", name: "Füme Meşe", swatch: "#66503e", photo: "ahsap-fume-mese.webp" },
  { group: "Metal", name: "Pirinç", swatch: "#b8964f" },
  { group: "Metal", name: "Antrasit", swatch: "#3a3d40" },
  { group: "Metal", name: "Krom", swatch: "#c4c7ca" },
];

/** What the products of products.csv have beside their rows, by code. Their lowest price and total stock stay. */
// prettier-ignore
export const sampleTerms: Record<string, SampleTerms> = {
  "SND-101": { costKurus: 2300_00 },
  "SND-102": { costKurus: 2150_00 },
  "SND-103": {
    groups: ["Ahşap"],
    quantityBreaks: [{ from: 20, percent: 5 }, { from: 50, percent: 10 }],
    axes: ["Kumaş Sınıfı"],
    variants: [
      { code: "SND-103-A", options: ["A (Dokuma)"], priceKurus: 6750_00, costKurus: 4100_00, stock: 36, finishes: ["Kiremit", "Kum", "Duman", "Adaçayı"] },
      { code: "SND-103-B", options: ["B (Bukle)"], priceKurus: 7600_00, costKurus: 4650_00, stock: 12, finishes: ["Fildişi Bukle", "Tarçın Bukle", "Kömür Bukle"] },
      { code: "SND-103-C", options: ["C (Kadife)"], priceKurus: 8900_00, costKurus: 5400_00, stock: 0, leadTimeDays: 20, finishes: ["Zümrüt Kadife", "Gece Kadife"] },
    ],
  },
  "SND-104": {
    costKurus: 1450_00,
    quantityBreaks: [{ from: 100, priceKurus: 2250_00 }, { from: 250, priceKurus: 2100_00 }],
  },
  "MSA-201": {
    groups: ["Metal"],
    axes: ["Ölçü", "Tabla"],
    variants: [
      { code: "MSA-201-90B", options: ["Ø90", "Beyaz Mermer"], priceKurus: 18_900_00, costKurus: 11_800_00, stock: 8 },
      { code: "MSA-201-90T", options: ["Ø90", "Traverten"], priceKurus: 21_400_00, costKurus: 13_500_00, stock: 2 },
      { code: "MSA-201-110B", options: ["Ø110", "Beyaz Mermer"], priceKurus: 24_700_00, costKurus: 15_300_00, stock: 2, widthCm: 110, depthCm: 110, weightKg: 76 },
      { code: "MSA-201-110T", options: ["Ø110", "Traverten"], priceKurus: 28_200_00, costKurus: 17_900_00, stock: 0, leadTimeDays: 25, widthCm: 110, depthCm: 110, weightKg: 73 },
      { code: "MSA-201-130B", options: ["Ø130", "Beyaz Mermer"], priceKurus: 33_500_00, costKurus: 20_600_00, stock: 0, leadTimeDays: 25, widthCm: 130, depthCm: 130, weightKg: 98 },
    ],
  },
  "MSA-202": { costKurus: 3500_00 },
  "MSA-203": {
    axes: ["Ölçü"],
    variants: [
      { code: "MSA-203-220", options: ["220x95"], priceKurus: 24_500_00, costKurus: 15_200_00, stock: 0, quantityBreaks: [{ from: 5, priceKurus: 22_900_00 }] },
      { code: "MSA-203-260", options: ["260x100"], priceKurus: 29_800_00, costKurus: 18_400_00, stock: 0, widthCm: 260, depthCm: 100, weightKg: 66, quantityBreaks: [{ from: 5, priceKurus: 27_900_00 }] },
      { code: "MSA-203-300", options: ["300x100"], priceKurus: 36_500_00, costKurus: 22_700_00, stock: 0, leadTimeDays: 30, widthCm: 300, depthCm: 100, weightKg: 77 },
    ],
  },
  "MSA-204": { costKurus: 6900_00 },
  "KLT-301": { costKurus: 17_600_00 },
  "KLT-302": { costKurus: 33_000_00 },
  "KLT-303": { costKurus: 13_400_00 },
  "KLT-304": { costKurus: 9800_00 },
  "TBR-401": { costKurus: 1700_00 },
  "TBR-402": { costKurus: 4500_00 },
  "TBR-403": { costKurus: 3100_00 },
  "TBR-404": { costKurus: 5300_00 },
  "DMK-501": { costKurus: 4700_00 },
  "DMK-502": { costKurus: 13_900_00 },
  "DMK-503": { costKurus: 12_100_00 },
  "DMK-504": { costKurus: 8600_00 },
};
