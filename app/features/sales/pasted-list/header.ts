import { LANGUAGES } from "~/lib/language";
import { foldedWords } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import { unitOf } from "./amounts";
import { SCHEDULE_COLUMNS, scheduleTitle, type ScheduleColumn } from "./schedule-columns";
import { plainOf } from "./words";

/** `total` is the quantity of all the rooms together. */
export type Column = ScheduleColumn | "total";

/** Folded, beside the schedule's own. */
const OTHER_TITLES: Record<Column, string> = {
  area: "mahal,mahal adi,alan adi,mekan,bolum,oda,oda tipi,yer,konum,lokasyon,kullanim yeri,area,room,location",
  multiplier: "oda sayisi,oda adedi,mahal sayisi,mahal adedi,alan adedi,carpan",
  code: "kodu,urun kodu,stok kodu,model kodu,model no,katalog kodu,code,sku",
  name: "urun adi,urun ismi,urunler,ad,adi,isim,model,mobilya,kalem,cinsi,malzeme adi,malzemenin cinsi,urun tanimi,tanim,is kalemi,item,product,name",
  variant: "varyant",
  finish: "rengi,renkler,kaplama,kumas,ahsap,bitis,renk kumas,renk kaplama,malzeme renk,color,colour,finish",
  dimensions: "olculer,olcusu,ebat,ebatlar,boyut,boyutlar,size,dimensions",
  description: "urun aciklamasi,malzeme,ozellik,ozellikler,description",
  note: "notlar,notu,note,notes",
  role: "",
  quantity:
    "adet,adedi,ad,miktari,sayi,sayisi,metraj,siparis adedi,siparis miktari,talep edilen,oda basi,oda basi adet,oda basina adet,adet oda,adet miktar,miktar adet,qty,quantity",
  unit: "birimi,olcu birimi,br,unit",
  total: "toplam adet,toplam miktar",
};

/** No sheet but our schedule has them all, under these titles. */
const OURS: ScheduleColumn[] = ["code", "name", "variant", "finish", "quantity", "unit"];

export interface Header {
  /** By position; null for a column that is not read. */
  columns: (Column | null)[];
  isOurs: boolean;
  /** From a title such as "Miktar (m2)", or blank. */
  unit: string;
}

export function isAmountColumn(column: Column | null): boolean {
  return column === "quantity" || column === "total";
}

const keyOf = (title: string): string => foldedWords(title.slice(0, 80).replace(/\(.*\)/, "")).join(" ");

const unitIn = (title: string): string => /\((.{1,20})\)/.exec(title)?.[1] ?? "";

/** Beside "Adet", a "Toplam Miktar" is as often an area or a sum of money. */
function isTotalOf(each: string, all: string): boolean {
  if (keyOf(all).endsWith("adet")) return true;
  return keyOf(each).includes("miktar") && plainOf(unitIn(each)) === plainOf(unitIn(all));
}

/** Gives a row's columns, if it is a row of titles. */
export function headerFinder(): (cells: string[]) => Header | null {
  // A buyer's English schedule comes back to the Turkish panel.
  const ours = new Map(
    LANGUAGES.flatMap((language) =>
      inLanguage(language, () =>
        SCHEDULE_COLUMNS.map((column) => [keyOf(scheduleTitle(column)), column] as const),
      ),
    ),
  );
  const others = Object.entries(OTHER_TITLES).flatMap(([column, titles]) =>
    titles.split(",").map((title) => [title, column as Column] as const),
  );
  const known = new Map<string, Column>([...others, ...ours]);
  known.delete("");

  return (cells) => {
    if (cells.some((cell) => /^[\d.,]+$/.test(cell))) return null;
    const keys = cells.map(keyOf);
    const columns = keys.map((key) => known.get(key) ?? null);
    // "Ad" is short for "adet" beside a column that names the product.
    const short = keys.indexOf("ad");
    if (
      short >= 0 &&
      !columns.includes("name") &&
      columns.lastIndexOf("quantity") !== columns.indexOf("quantity")
    )
      columns[short] = "name";
    if (!columns.includes("name") && columns.includes("description"))
      columns[columns.indexOf("description")] = "name";
    const namesItem = columns.includes("name") || columns.includes("code");
    if (!namesItem || new Set(columns.filter(Boolean)).size < Math.min(2, keys.filter(Boolean).length))
      return null;
    const [each, all] = [cells[columns.indexOf("quantity")], cells[columns.indexOf("total")]];
    if (each && all && !isTotalOf(each, all)) columns[columns.indexOf("total")] = null;
    const unit = unitIn(cells[columns.findIndex(isAmountColumn)] ?? "");
    return {
      columns,
      unit: unitOf(plainOf(unit)) ? unit : "",
      isOurs: OURS.every((column) => keys.some((key) => ours.get(key) === column)),
    };
  };
}
