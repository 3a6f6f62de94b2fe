export const pastedList = {
  columns: {
    area: "Alan",
    multiplier: "Alan Sayısı",
    code: "Kod",
    name: "Ürün",
    variant: "Seçenek",
    finish: "Renk",
    dimensions: "Ölçü",
    description: "Açıklama",
    note: "Not",
    role: "Satır Türü",
    quantity: "Miktar",
    unit: "Birim",
  },
  roles: { optional: "İsteğe bağlı", alternative: "Alternatif" },
  limits: {
    length: "Liste en fazla {{max}} karakter olabilir. Listeyi bölüp parça parça ekleyin.",
    lines: "Bir listede en fazla {{max}} kalem olabilir. Listeyi bölüp parça parça ekleyin.",
    bytes:
      "Dosya en fazla {{max}} MB olabilir. İçindeki resimleri silin veya satırları kopyalayıp yapıştırın.",
  },
} as const;
