/** MS-10 in three variants with breaks and two groups of finishes. MS-10-B has no cost. */
export const TABLE_SHEET = `Ürün Kodu,Ana Ürün Kodu,Ürün Adı,Kategori,Varyant,Fiyat,Maliyet,Adet İndirimi,Renkler
MS-10,,Kare Masa,Masalar,,,,20: %5,"Ayak: Krom|#cccccc, Ayak: Antrasit|#333333, Kenar: Düz|#888888, Kenar: Pahlı|#999999"
MS-10-A,MS-10,,,Ölçü: 70x70; Tabla: Werzalit,4000,3000,,
MS-10-B,MS-10,,,Ölçü: 80x80; Tabla: Compact,6800,,,
MS-10-C,MS-10,,,Ölçü: 80x80; Tabla: Mermer,20000,18000,,Ayak: Antrasit
`;
