export interface SampleLine {
  /** A product's, or a variant's. */
  code: string;
  /** As the line words it. */
  finish: string;
  quantity: number;
  note?: string;
  /** In hundredths of a percent. */
  discountSteps?: number[];
  area?: string;
  /** The seller's suggestion, which the request lacks. */
  role?: "optional" | "alternative";
}

/** Unless it says otherwise, it is one service. */
export interface SampleFreeLine {
  name: string;
  unitKurus: number;
  quantity?: number;
  unit?: "runningMetre";
  vatPercent?: number;
  area?: string;
  dimensions?: string;
  description?: string;
}

export interface SampleOffer {
  hoursAgo: number;
  /** Left as a draft. */
  isUnsent?: true;
  /** The request's lines, unless given. */
  lines?: SampleLine[];
  freeLines?: SampleFreeLine[];
  discount?: { kind: "percent"; steps: number[] } | { kind: "amount"; value: number };
  remarks?: string;
  reply?: { hoursAgo: number; answer: "accepted" | "declined" | "change"; note: string };
}

export interface SampleQuote {
  hoursAgo: number;
  status: "new" | "preparing" | "sent" | "accepted" | "declined";
  customer: { name: string; phone: string; email?: string; company?: string; city?: string };
  taxDetails?: { address: string; taxOffice: string; taxNumber: string };
  lostReason?: "project";
  neededInDays?: number;
  note?: string;
  privateNotes?: string;
  areas?: { name: string; multiplier: number }[];
  lines: SampleLine[];
  offers: SampleOffer[];
  /** Payments are whole percentages of the total. */
  order?: { deliveredHoursAgo: number; payments: { hoursAgo: number; percent: number }[] };
  /** With a call, the next one is due today. */
  followUp?: { openedHoursAgo: [first: number, last: number]; call?: { hoursAgo: number; note: string } };
}

export const sampleQuoteTerms = {
  validDays: 15,
  leadTime: "Sipariş onayından sonra 20 iş günü",
  paymentTerms: "Havale veya EFT ile",
  paymentPlan: { depositPercent: 50, rest: "beforeDelivery" as const, days: 0 },
  remarks: "",
};

/** Services carry the general rate, so a sample document shows two rates. */
export const SAMPLE_SERVICE_VAT_PERCENT = 20;

/** Oldest first. The customers are roles, and their numbers and addresses belong to nobody. */
export const sampleQuotes: SampleQuote[] = [
  {
    hoursAgo: 1500,
    order: {
      deliveredHoursAgo: 1000,
      payments: [
        { hoursAgo: 1450, percent: 50 },
        { hoursAgo: 1030, percent: 50 },
      ],
    },
    status: "accepted",
    customer: { name: "Örnek Bistro İşletmecisi", phone: "0532 000 00 11", city: "Eskişehir" },
    lines: [
      { code: "SND-101", finish: "Doğal", quantity: 24 },
      { code: "MSA-202", finish: "Doğal", quantity: 12 },
      { code: "TBR-403", finish: "Siyah", quantity: 6 },
    ],
    offers: [
      {
        hoursAgo: 1495,
        discount: { kind: "percent", steps: [300] },
        reply: { hoursAgo: 1470, answer: "accepted", note: "" },
      },
    ],
  },
  {
    hoursAgo: 650,
    status: "sent",
    customer: { name: "Örnek Plaj İşletmecisi", phone: "0532 000 00 12", city: "Muğla" },
    lines: [
      { code: "DMK-503", finish: "Tik", quantity: 20 },
      { code: "DMK-504", finish: "Ekru", quantity: 10 },
    ],
    // Older than its validity, so it has expired.
    offers: [{ hoursAgo: 630, freeLines: [{ name: "Nakliye", unitKurus: 1_400_000 }] }],
  },
  {
    hoursAgo: 600,
    order: {
      deliveredHoursAgo: 330,
      payments: [
        { hoursAgo: 520, percent: 50 },
        { hoursAgo: 350, percent: 40 },
      ],
    },
    status: "accepted",
    customer: {
      name: "Örnek Butik Otel Müdürü",
      phone: "0532 000 00 13",
      email: "butikotel@example.com",
      company: "Örnek Butik Otel Ltd. Şti.",
      city: "Nevşehir",
    },
    taxDetails: { address: "Örnek Mah. Vadi Sok. No: 3, Ürgüp", taxOffice: "Örnek", taxNumber: "0000000000" },
    privateNotes: "Teslimat arka kapıdan yapılacak; asansör yok.",
    lines: [
      { code: "SND-101", finish: "Ceviz", quantity: 32, discountSteps: [500] },
      { code: "MSA-201-90B", finish: "Ceviz · Metal: Pirinç", quantity: 8 },
      { code: "KLT-304", finish: "Hardal", quantity: 4, note: "Lobi için" },
      { code: "KLT-301", finish: "Doğal", quantity: 2, note: "Lobi için" },
      { code: "SND-103-A", finish: "Kumaş: Kiremit · Ahşap: Açık Meşe", quantity: 12 },
    ],
    offers: [
      {
        hoursAgo: 590,
        freeLines: [{ name: "Nakliye ve montaj", unitKurus: 1_850_000 }],
        discount: { kind: "amount", value: 1_000_000 },
        reply: { hoursAgo: 540, answer: "accepted", note: "Ön ödemeyi yarın yapıyoruz." },
      },
    ],
  },
  {
    hoursAgo: 330,
    status: "declined",
    lostReason: "project",
    customer: { name: "Örnek Bar İşletmecisi", phone: "0532 000 00 14", city: "Ankara" },
    lines: [
      { code: "TBR-402", finish: "Taba", quantity: 14 },
      { code: "MSA-204", finish: "Ceviz", quantity: 4 },
    ],
    offers: [
      {
        hoursAgo: 320,
        reply: { hoursAgo: 250, answer: "declined", note: "Tadilatı gelecek sezona erteledik." },
      },
    ],
  },
  {
    hoursAgo: 200,
    followUp: { openedHoursAgo: [118, 20], call: { hoursAgo: 50, note: "Ortağıyla görüşüp dönecek." } },
    status: "sent",
    customer: {
      name: "Örnek Restoran İşletmecisi",
      phone: "0532 000 00 15",
      email: "restoran@example.com",
      company: "Örnek Restoran A.Ş.",
      city: "İzmir",
    },
    taxDetails: { address: "Örnek Mah. Kıyı Cad. No: 8, Urla", taxOffice: "Örnek", taxNumber: "0000000000" },
    neededInDays: 50,
    note: "Salonu ve terası birlikte yeniliyoruz.",
    lines: [
      { code: "SND-102", finish: "Ceviz", quantity: 40 },
      { code: "MSA-202", finish: "Ceviz", quantity: 15 },
    ],
    offers: [
      {
        hoursAgo: 190,
        freeLines: [{ name: "Nakliye", unitKurus: 750_000 }],
        reply: {
          hoursAgo: 140,
          answer: "change",
          note: "Sandalyeyi 48 adede çıkarıp teras için 16 bahçe sandalyesi ekleyebilir misiniz?",
        },
      },
      {
        hoursAgo: 120,
        lines: [
          { code: "SND-102", finish: "Ceviz", quantity: 48, discountSteps: [800] },
          { code: "MSA-202", finish: "Ceviz", quantity: 15, discountSteps: [500] },
          { code: "DMK-501", finish: "Tik", quantity: 16, note: "Teras için" },
        ],
        freeLines: [
          { name: "Nakliye", unitKurus: 750_000 },
          { name: "Yerinde montaj", unitKurus: 400_000 },
        ],
        discount: { kind: "percent", steps: [250] },
        remarks: "Teslimat zemin kata yapılır. Ambalaj atıklarını ekibimiz götürür.",
      },
    ],
  },
  {
    hoursAgo: 75,
    followUp: { openedHoursAgo: [68, 5] },
    status: "sent",
    customer: {
      name: "Örnek Otel Satın Alma Müdürü",
      phone: "0532 000 00 16",
      email: "satinalma@example.com",
      company: "Örnek Sahil Oteli A.Ş.",
      city: "Antalya",
    },
    note: "40 odayı, lobiyi ve terası sezon açılmadan yeniliyoruz.",
    areas: [
      { name: "Standart Oda", multiplier: 40 },
      { name: "Lobi", multiplier: 1 },
      { name: "Teras", multiplier: 1 },
    ],
    // prettier-ignore
    lines: [
      { area: "Standart Oda", code: "KLT-304", finish: "Hardal", quantity: 1, discountSteps: [1000, 500] },
      { area: "Standart Oda", code: "SND-103-A", finish: "Kumaş: Kiremit · Ahşap: Açık Meşe", quantity: 1, discountSteps: [1000] },
      { area: "Standart Oda", code: "SND-103-C", finish: "Kumaş: Zümrüt Kadife · Ahşap: Füme Meşe", quantity: 1, discountSteps: [1000], role: "alternative" },
      { area: "Lobi", code: "KLT-301", finish: "Doğal", quantity: 3, discountSteps: [1000] },
      { area: "Lobi", code: "KLT-304", finish: "Hardal", quantity: 6, discountSteps: [1000, 500] },
      { area: "Teras", code: "DMK-501", finish: "Tik", quantity: 24, discountSteps: [1000], note: "Havuz kenarında kullanılacak" },
      { area: "Teras", code: "DMK-504", finish: "Ekru", quantity: 6, role: "optional" },
    ],
    offers: [
      {
        hoursAgo: 70,
        freeLines: [
          {
            area: "Lobi",
            name: "Ölçüye özel duvar sediri",
            dimensions: "D 65 × Y 90 cm",
            description: "Pencere boyunca, leke tutmayan kumaşla. Kesin ölçü yerinde alınır.",
            quantity: 12.5,
            unit: "runningMetre",
            unitKurus: 980_000,
            vatPercent: 10,
          },
          { name: "Nakliye ve montaj", unitKurus: 4_200_000 },
        ],
      },
    ],
  },
  {
    hoursAgo: 28,
    status: "preparing",
    customer: {
      name: "Örnek İç Mimar",
      phone: "0532 000 00 17",
      email: "icmimar@example.com",
      company: "Örnek Tasarım Ofisi",
      city: "İstanbul",
    },
    note: "Bir otelin lobisi için.",
    privateNotes: "Kumaş numunesi kargoya verildi.",
    lines: [
      { code: "KLT-302", finish: "Krem", quantity: 2 },
      { code: "KLT-304", finish: "Hardal", quantity: 6 },
      {
        code: "SND-103-C",
        finish: "Kumaş: Zümrüt Kadife · Ahşap: Füme Meşe",
        quantity: 24,
        note: "Restoran için",
      },
    ],
    offers: [{ hoursAgo: 24, isUnsent: true, freeLines: [{ name: "Nakliye", unitKurus: 350_000 }] }],
  },
  {
    hoursAgo: 3,
    status: "new",
    customer: {
      name: "Örnek Kahveci",
      phone: "0532 000 00 18",
      email: "kahveci@example.com",
      company: "Örnek Kahve Evi",
      city: "Bursa",
    },
    neededInDays: 40,
    note: "İkinci şubemizi açıyoruz. Nakliye dahil fiyat rica ederiz.",
    lines: [
      { code: "SND-101", finish: "Ceviz", quantity: 40, note: "Keçe pabuçlu olsun" },
      { code: "MSA-202", finish: "Ceviz", quantity: 15 },
      { code: "KLT-302", finish: "Krem", quantity: 1 },
    ],
    offers: [],
  },
];
