export const KINDS = [
  "Sandalye",
  "Masa",
  "Berjer",
  "Şezlong",
  "Bar Taburesi",
  "Sehpa",
  "Sedir",
  "Işıklı Raf",
];
export const SERIES = ["Kavis", "Liman", "Çınar", "İnci", "Ege", "Poyraz", "Söğüt", "Ilgaz", "Defne"];
const FINISHES = ["Doğal, Ceviz", "Siyah", "Ceviz, Antrasit, Kırık Beyaz"];
const SIZES = ["60x60", "70x70", "80x80", "80x120", "80x160"];
const TOPS = ["Werzalit", "Mermer"];
const HEADER =
  "Ürün Kodu;Ürün Adı;Kategori;Fiyat;Stok;Açıklama;Malzeme;Etiketler;Renkler;Genişlik;Derinlik;Yükseklik";

/** A supplier's list as Turkish Excel saves it. Every other name is shared by many rows, so that slugs collide. */
export function priceList(rows: number, addedLira = 0): string {
  const lines = Array.from({ length: rows }, (_, row) => {
    const kind = KINDS[row % KINDS.length];
    const name = `${SERIES[row % SERIES.length]} ${kind}${row % 2 ? ` ${row}` : ""}`;
    return [
      `KOD-${row}`,
      name,
      `${kind} Grubu`,
      `${1000 + (row % 9000) + addedLira},90`,
      row % 200,
      `${name}, otel, restoran ve kafelerde yoğun kullanım için üretilir. İskeleti fırınlanmış kayın, yüzeyi su bazlı ciladır.`,
      "Kayın ağacı, döküm ayak",
      "otel, kafe, iç mekân",
      FINISHES[row % FINISHES.length],
      40 + (row % 80),
      "52,5",
      78,
    ].join(";");
  });
  return [HEADER, ...lines].join("\r\n");
}

/** Ten variants for each product, under its own row. */
export function variantList(products: number, addedLira = 0): string {
  const [header, ...lines] = priceList(products).split("\r\n");
  const rows = lines.flatMap((line, product) => {
    const variants = SIZES.flatMap((size) => TOPS.map((top) => `"Ölçü: ${size}; Tabla: ${top}"`)).map(
      (options, nth) => {
        const price = 1000 + (product % 9000) + 150 * nth + addedLira;
        return `KOD-${product}-${nth};;;${price},90;${nth};;;;;;;;KOD-${product};${options}`;
      },
    );
    return [line.split(";").toSpliced(3, 2, "", "").join(";"), ...variants];
  });
  return [`${header};Ana Ürün Kodu;Varyant`, ...rows].join("\r\n");
}
