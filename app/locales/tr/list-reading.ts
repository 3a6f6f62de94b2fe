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
    rows: "Liste, başlıklarla birlikte en fazla {{max}} satır olabilir. Listeyi bölüp parça parça ekleyin.",
    item: "Bir kalem en fazla {{max}} karakter olabilir. Her ürünü ayrı bir satıra yazın.",
    row: "Bir satır en fazla {{max}} karakter olabilir. Her ürünü ayrı bir satıra yazın.",
    areas:
      "Bir listede en fazla {{max}} alan olabilir. Aynı odaları tek başlıkta toplayın: “Standart Oda x 40”.",
    csvBytes: "Bir CSV dosyası en fazla {{max}} KB olabilir. Gereksiz sütunları silin veya listeyi bölün.",
    sheetLength:
      "Dosyadaki yazılar toplam {{max}} karakteri aşıyor. Gereksiz sütunları silin veya listeyi bölün.",
    bytes:
      "Dosya en fazla {{max}} MB olabilir. İçindeki resimleri silin veya satırları kopyalayıp yapıştırın.",
  },
} as const;
