import { expect, test } from "vitest";
import { outlineOf } from "~/features/sales/pasted-list/outline";
import { entriesOfText } from "~/features/sales/pasted-list/text";

const outline = (text: string) => outlineOf([...entriesOfText(text)]);

/** Each item as "area×rooms: quantity unit | name", without those that only a product's name could make one. */
function items(text: string) {
  const { areas, entries } = outline(text);
  return entries.flatMap((entry) => {
    if (entry.type === "skip" || entry.orSkip) return [];
    const area = areas.find(({ name }) => name === entry.area);
    const unit = entry.unit && entry.unit !== "piece" ? ` ${entry.unit}` : "";
    const words = [entry.code, entry.name, entry.details].filter(Boolean).join(" | ");
    return `${area ? `${area.name}×${area.multiplier}: ` : ""}${entry.quantity ?? entry.quantityDoubt}${unit} | ${words}`;
  });
}

test.each([
  ["40 adet sandalye", "40 | sandalye"],
  ["SND-101 x 12", "12 | SND-101"],
  ["SND-101x12", "12 | SND-101"],
  ["SND 101 x 40", "40 | SND 101"],
  ["12x sandalye", "12 | sandalye"],
  ["sandalye*20", "20 | sandalye"],
  ["sandalye 12 ad.", "12 | sandalye"],
  ["sandalye – 12", "12 | sandalye"],
  ["sandalye (12)", "12 | sandalye"],
  ["Şezlong: 60", "60 | Şezlong"],
  ["12 - berjer", "12 | berjer"],
  ["1.200 adet sandalye", "1200 | sandalye"],
  ["on tane 80x80 mermer masa", "10 | 80x80 mermer masa"],
  ["yirmibeş sandalye", "25 | sandalye"],
  ["bin iki yüz elli adet sandalye", "1250 | sandalye"],
  ["iki buçuk metre sedir", "2.5 metre | sedir"],
  ["20 mtül sedir", "20 runningMetre | sedir"],
  ["12,5 m² halı", "12.5 squareMetre | halı"],
  ["2 düzine tabure", "24 | tabure"],
  ["yarım düzine berjer", "6 | berjer"],
  ["bir çift şezlong", "2 | şezlong"],
  ["2 çift kişilik yatak", "2 | çift kişilik yatak"],
  ["3 takım bahçe masası", "3 set | bahçe masası"],
  ["2 adet 3 metre sedir", "2 | 3 metre sedir"],
  ["12 x 70x70 masa", "12 | 70x70 masa"],
  ["70 x 70 masa x 5", "5 | 70 x 70 masa"],
  ["masa 80x80 10", "10 | masa 80x80"],
  ["2 x 3'lü kanepe", "2 | 3'lü kanepe"],
  ["masa Ø90 - 4 adet", "4 | masa Ø90"],
  ["1 adet mini bar", "1 | mini bar"],
  ["Kavis sandalye, ceviz, 40 adet", "40 | Kavis sandalye, ceviz"],
  ["• 3 puf", "3 | puf"],
  ["1. 40 adet sandalye", "40 | sandalye"],
  ["1-) sedir 6 ad", "6 | sedir"],
  ["✅ *10 masa*", "10 | masa"],
  ["bize 40 sandalye lazım", "40 | sandalye"],
  ["Kavis sandalye\nRenk: Siyah\nAdet: 40", "40 | Kavis sandalye | Siyah"],
])("%j is %s", (text, item) => expect(items(text)).toEqual([item]));

test.each([
  "80x80 masa",
  "masa 80 x 80",
  "4 kişilik masa",
  "dört kişilik masa",
  "3'lü kanepe",
  "masa Ø90",
  "110 cm masa",
  "80'lik masa",
  "sandalye 2.500 TL",
  "sandalye ₺2.500",
  "sandalye 0532 123 45 67",
  "ön bahçe sandalyesi",
  "tezgah altı dolap",
  "SND-101",
])("%j has no quantity", (text) => expect(items(text)).toEqual([`missing | ${text}`]));

test.each([
  "10-12 adet",
  "birkaç",
  "üç beş tane",
  "2,5 adet",
  "0 adet",
  "1,200 adet",
  "500000 adet",
  "masa başına 4",
])("%j is not guessed at", (amount) =>
  expect(items(`${amount} sandalye`)).toEqual(["unreadable | sandalye"]),
);

test.each([
  ["40 sandalye, 10 masa ve 2 sedir", ["40 | sandalye", "10 | masa", "2 | sedir"]],
  ["40 sandalye 10 masa", ["40 | sandalye", "10 | masa"]],
  ["sandalye 40 adet masa 10 adet", ["40 | sandalye", "10 | masa"]],
  ["40 sandalye, ceviz; 10 masa", ["40 | sandalye, ceviz", "10 | masa"]],
  ["Liman ikili 3, Engin üçlü 2", ["3 | Liman ikili", "2 | Engin üçlü"]],
  ["30 kavis siyah, 20 tane de ceviz olsun", ["30 | kavis siyah", "20 | kavis ceviz"]],
  ["1- sandalye 10 adet\n2- sedir", ["10 | sandalye", "missing | sedir"]],
  ["4 kişilik 10 masa, 6 kişilik 5 masa", ["10 | 4 kişilik masa", "5 | 6 kişilik masa"]],
  ["8 sedir\npardon 10 olsun", ["unreadable | sedir"]],
  ["teras: 12 avlu masa / 72 imbat", ["Teras×1: 12 | avlu masa", "Teras×1: 72 | imbat"]],
  ["Oda tipi 1 - 20 oda\nberjer x1", ["Oda tipi 1×20: 1 | berjer"]],
  ["Teras için:\n4 masa", ["Teras×1: 4 | masa"]],
  ["Standart Oda x 40\n2 komodin\nLOBİ\n3 puf", ["Standart Oda×40: 2 | komodin", "LOBİ×1: 3 | puf"]],
  ["40 oda için:\nher odaya 1 berjer", ["Oda×40: 1 | berjer"]],
  ["40 oda için:\n80 komodin", ["Oda×40: mayBeTotal | komodin"]],
  [
    "Oda x 40\n2 komodin\nKış köşküne 90 sandalye",
    ["Oda×40: 2 | komodin", "Oda×40: mayBeTotal | Kış köşküne sandalye"],
  ],
  [
    "Suit Oda x 40:\n2 komodin\nRestorana 90 adet sandalye",
    ["Suit Oda×40: 2 | komodin", "Restoran×1: 90 | sandalye"],
  ],
  [
    "Salonda 3 sedir, balkona 2 puf, resepsiyona 1 berjer",
    ["Salon×1: 3 | sedir", "Balkon×1: 2 | puf", "Resepsiyon×1: 1 | berjer"],
  ],
  ["Otelimiz 40 odalı.\nHer odaya:\n2 komodin", ["Oda×40: 2 | komodin"]],
  ["Merhaba otelimiz 40 odalı. Her odaya 2 komodin, 1 berjer", ["Oda×40: 2 | komodin", "Oda×40: 1 | berjer"]],
  ["40 odalı otelimiz için her odaya:\n2 komodin", ["Oda×40: 2 | komodin"]],
  ["40 odanın her birine 2 komodin", ["Oda×40: 2 | komodin"]],
  ["Suit x 6\nOda başına:\n2 komodin", ["Suit×6: 2 | komodin"]],
  ["Her odaya 2 komodin", ["Oda×1: noMultiplier | komodin"]],
  ["Oda x 5000\n1 puf", ["Oda×1: noMultiplier | puf"]],
  ["Deluxe odalar (12 oda):\n1 x berjer", ["Deluxe odalar×12: 1 | berjer"]],
  ["Oda x 4\n1 puf\nOda x 6\n1 puf", ["Oda×4: 1 | puf", "Oda (2)×6: 1 | puf"]],
  ["2. Kat:\n3 puf\n*Kış Köşkü*\n1 sedir", ["2. Kat×1: 3 | puf", "Kış Köşkü×1: 1 | sedir"]],
  ["Lobiye 2 kanepe, terasa 10 şemsiye", ["Lobi×1: 2 | kanepe", "Teras×1: 10 | şemsiye"]],
  ["2'şer komodin ve 1'er berjer, 30 oda için", ["Oda×30: 2 | komodin", "Oda×30: 1 | berjer"]],
  ["4 berjer (lobi için)\n2 masa", ["Lobi×1: 4 | berjer", "2 | masa"]],
  ["Merhaba, açacağımız kafe için 40 sandalye lazım. Fiyat verir misiniz?", ["40 | sandalye"]],
  ["40 odalı bir otelimiz var\n3 hafta içinde teslim olur mu?\nBir sorum olacak", []],
  ["Kod\tÜrün\tAdet\tRenk\n\tKomodin\t2\tBeyaz\n\tToplam\t2", ["2 | Komodin | Beyaz"]],
  ["1\tPerde\t12,5\tm²\n2\tSedir\t2\t1.000\t2.000", ["12.5 squareMetre | Perde", "2 | Sedir"]],
  ["Lobi\tBerjer\t4\nLobi\tMasa\t4\t90", ["Lobi×1: 4 | Berjer", "Lobi×1: unreadable | Masa"]],
  [
    "Merhaba, şu ürünler için teklif rica ediyorum:\nTip 2 × 10 (her birinde):\n10 × Kavis (SND-101): 2 tanesi, 3 masa\nOda (2):\n2,5 m perde: 3 kanat\nDiğer ürünler:\n1 adet ayna",
    ["Tip 2×10: 10 | Kavis (SND-101)", "Oda (2)×1: 2.5 metre | perde", "1 | ayna"],
  ],
])("%j", (text, expected) => expect(items(text)).toEqual(expected));

test.each([
  "\u200e[31.12.2026 14:05:12] Ayşe Yılmaz:",
  "[14:07, 31.12.2026] \u202a+90 532 123 45 67\u202c:",
  "[31/12 14:09] Ayşe:",
  "31.12.2026 14:08 - Ayşe:",
  "31.12.2026 ÖS 2:08 - Ayşe:",
  "12/31/26, 9:41\u202fPM - ~\u202fAyşe:",
])("the stamp %j is skipped", (stamp) => {
  const chat = `${stamp} 20 sandalye <Bu mesaj düzenlendi>\n${stamp} \u200e<Medya dahil edilmedi>\n${stamp} 5 sedir`;
  expect(items(chat)).toEqual(["20 | sandalye", "5 | sedir"]);
});

test("what is skipped is reported, with its reason", () => {
  const { entries } = outline("İyi günler,\n6 sedir\nSaygılarımla\nSedef Kaya\nTel: 0212 555 12 34");
  expect(entries.flatMap((entry) => (entry.type === "skip" ? `${entry.reason}: ${entry.text}` : []))).toEqual(
    ["talk: İyi günler,", "talk: Saygılarımla", "signature: Sedef Kaya", "signature: Tel: 0212 555 12 34"],
  );
});

test.each([
  ["Mahal|Oda Sayısı|Ürün|Toplam Adet/Suit|4|Komodin|8", "Suit×4: 2 | Komodin"],
  ["Mahal|Oda Sayısı|Ürün|Toplam Adet/Suit|4|Komodin|9", "Suit×4: mayBeTotal | Komodin"],
  ["Mahal|Oda Sayısı|Ürün|Adet|Toplam Adet/Suit|4|Komodin|2|12", "Suit×4: mayBeTotal | Komodin"],
  ["Mahal|Oda Sayısı|Ürün|Adet|Toplam Adet/Suit|10|Askı|10|100", "Suit×10: 10 | Askı"],
  ["Suit x 4/Berjer toplam 4 adet", "Suit×4: 1 | Berjer"],
  ["Ürün|Oda Sayısı|Oda Başı Adet|Toplam Adet/Sandalye|40|2|80", "Oda×40: 2 | Sandalye"],
  ["Mahal|Ürün|Oda Başı Adet|Toplam Adet/Suit|Sandalye|2|80", "Suit×1: 80 | Sandalye"],
  ["Ürün|Adet|Açıklama/Sandalye|40|KDV dahil fiyat rica ederiz/Toplam|40|", "40 | Sandalye"],
  ["Suit x 4/4 sandalye (toplam 16)", "Suit×4: 4 | sandalye (toplam 16)"],
  ["Suit x 2/2 adet sedir toplam uzunluk 6 metre", "Suit×2: 2 | sedir toplam uzunluk 6 metre"],
  ["4 odalı pansiyonumuz var. Her odaya toplam 4 sandalye", "Oda×4: 4 | sandalye"],
  ["Ürün|Oda Sayısı|Adet/Komodin|8|16", "Oda×8: mayBeTotal | Komodin"],
  ["Ürün|Adet|Toplam Miktar (m2)/Halı|4|48", "4 | Halı"],
  ["Ürün|Adet|Toplam Miktar/Masa|10|95.000,00", "10 | Masa"],
  ["Ürün|Renk|Adet/Sandalye|Siyah|40/Sandalye|Toplam|40", "40 | Sandalye | Siyah"],
  ["Sandalye|Adet|40,00", "40 | Sandalye"],
  ["Kavis Sandalye|2.450,00", "unreadable | Kavis Sandalye"],
  ["1|Kavis Sandalye|2.450,00", "unreadable | Kavis Sandalye"],
  ["Ürün|Miktar (m2)/Halı|12,5", "12.5 squareMetre | Halı"],
])("the table %j is %s", (table, item) =>
  expect(items(table.replaceAll("|", "\t").replaceAll("/", "\n"))).toEqual([item]),
);
