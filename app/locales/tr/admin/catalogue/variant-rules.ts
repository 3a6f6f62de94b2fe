export const variantRules = {
  tooMany: "Bir ürünün en fazla {{max}} varyantı olabilir.",
  noneActive: "En az bir varyant aktif olmalıdır. Ürünü siteden kaldırmak için ürünün kendisini pasif yapın.",
  repeated: "Bu varyant iki kez yazılmış: {{label}}",
  tooManyAxes: "Bir ürünün en fazla {{max}} seçeneği (ölçü, tabla gibi) olabilir.",
  unnamedAxis: "Her seçeneğe bir ad verin. Örnek: Ölçü",
  repeatedAxis: "İki seçeneğin adı aynı olamaz.",
  badAxis: "“{{text}}” seçenek adı olamaz: En fazla {{max}} karakter olmalı, “:” ve “;” içermemelidir.",
  missingValue: "Her varyantta şu seçeneklerin birer değeri olmalıdır: {{axes}}",
  badValue: "“{{text}}” değer olamaz: En fazla {{max}} karakter olmalı, “;” içermemelidir.",
  codeTaken: "“{{code}}” kodu “{{name}}” ürününde kullanılıyor.",
  breaks: {
    unreadable:
      "“{{text}}” anlaşılamadı. Önce adedi, sonra yüzdeyi ya da fiyatı yazın. Örnek: 20: %5; 50: 2.150",
    tooMany: "En fazla {{max}} adet indirimi tanımlayabilirsiniz.",
    badQuantity: "Adet indiriminin başladığı adet 2 ile 100.000 arasında olmalıdır.",
    repeated: "{{from}} adet için iki ayrı indirim yazılmış.",
    badAmount: "{{from}} adet için fiyat sıfırdan büyük, yüzde ise 0 ile 100 arasında olmalıdır.",
    smaller: "{{from}} adet için yazılan indirim, bir öncekinden büyük olmalıdır.",
    rises:
      "{{from}} adet için birim fiyat ({{price}}), daha az alanın ödediğinden ({{limit}}) düşük olmalıdır.",
    sharedPrice:
      "Varyantlı bir ürünün ortak adet indirimi yalnızca yüzde olabilir. Sabit fiyatı ilgili varyanta yazın.",
  },
} as const;
