import { parse } from "csv-parse/sync";
import sheet from "./products.csv?raw";

const TEXTS = {
  code: "Ürün Kodu",
  name: "Ürün Adı",
  description: "Açıklama",
  material: "Malzeme",
  tags: "Etiketler",
  features: "Özellikler",
};
const NUMBERS = {
  price: "Fiyat",
  discountPrice: "İndirimli Fiyat",
  stock: "Stok",
  minQuantity: "Minimum Adet",
  leadTimeDays: "Teslim Süresi",
  widthCm: "Genişlik",
  depthCm: "Derinlik",
  heightCm: "Yükseklik",
  seatHeightCm: "Oturma Yüksekliği",
  weightKg: "Ağırlık",
};
const FLAGS = { stackable: "İstiflenebilir", outdoor: "Dış Mekân" };

export type SampleProduct = Record<keyof typeof TEXTS, string> &
  Record<keyof typeof NUMBERS, number | null> &
  Record<keyof typeof FLAGS, boolean>;

/** The sample's original values, used to detect which fields the owner has edited. */
export function readSampleProducts(): SampleProduct[] {
  return parse<Record<string, string>>(sheet, { bom: true, delimiter: ";", columns: true }).map((row) => {
    const read = <Name extends string, Value>(
      titles: Record<Name, string>,
      valueOf: (cell: string) => Value,
    ): Record<Name, Value> =>
      Object.fromEntries(
        Object.entries<string>(titles).map(([name, title]) => [name, valueOf(row[title] ?? "")]),
      ) as Record<Name, Value>;
    return {
      ...read(TEXTS, (cell) => cell),
      ...read(NUMBERS, (cell) => (cell ? Number(cell.replace(",", ".")) : null)),
      ...read(FLAGS, (cell) => cell === "Evet"),
    };
  });
}
