export const price = {
  plusVat: "+ KDV",
  gross: "%{{percent}} KDV dahil {{amount}}",
  starting: "Başlangıç fiyatı",
  was: "Eski fiyat:",
  onRequest: "Fiyat için teklif isteyin",
  discount: "İndirim",
  percentOff: "%{{percent}} İndirim",
} as const;
