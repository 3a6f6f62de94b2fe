export const settings = {
  settings: { text: "Markanız, şirket bilgileriniz ve katalog varsayılanları" },
  brand: {
    title: "Marka",
    text: "Sitenin üstünde, altında ve sayfa başlıklarında görünür.",
    saved: "Marka bilgileri güncellendi.",
    fields: { name: "Marka adı", tagline: "Slogan" },
  },
  logo: {
    title: "Logo",
    text: "Yatay logo marka adının yerini alır; kare logo adın yanında görünür.",
    saved: "Logo güncellendi.",
    fields: { image: "Logo görseli", is_light: "Logom beyaz veya açık renkli" },
    hint: "En iyi sonucu kenar boşluğu az ve zemini saydam bir PNG verir.",
    lightHint:
      "Her temada okunabilmesi için koyu renkli logolar açık zeminde, açık renkli logolar koyu zeminde gösterilir.",
    none: "Logo yüklenmedi; marka adı yazıyla gösteriliyor.",
  },
  favicon: {
    title: "Site Simgesi",
    text: "Tarayıcı sekmesinde görünür (favicon).",
    saved: "Site simgesi güncellendi.",
    fields: { image: "Simge görseli" },
    hint: "En az 192 piksel genişliğinde, kare ve sade bir görsel seçin.",
    none: "Simge yüklenmedi; varsayılan simge kullanılıyor.",
  },
  accounts: {
    title: "Döviz Hesapları",
    text: "Her teklifte, kendi para biriminin hesabı yazılır",
    saved: "Döviz hesapları kaydedildi.",
    fields: {
      iban_eur: "Euro hesabı (IBAN)",
      swift_eur: "SWIFT kodu (euro)",
      iban_usd: "Dolar hesabı (IBAN)",
      swift_usd: "SWIFT kodu (dolar)",
      iban_gbp: "Sterlin hesabı (IBAN)",
      swift_gbp: "SWIFT kodu (sterlin)",
      swift_try: "SWIFT kodu (lira hesabı)",
    },
    badSwift: "SWIFT kodu 8 veya 11 karakterdir ve altı harfle başlar.",
  },
  legal: {
    badCustomerTaxNumber:
      "Vergi numarası 10, T.C. kimlik numarası 11 haneli olmalıdır. Yurt dışındaki müşteri için başına ülke kodunu yazın: DE123456789.",
    title: "Şirket Bilgileri",
    text: "Doldurduğunuz alanlar sitenin alt bilgisinde herkese görünür.",
    saved: "Şirket bilgileri güncellendi.",
    fields: {
      trade_name: "Ticaret unvanı",
      mersis_number: "MERSİS numarası",
      tax_office: "Vergi dairesi",
      tax_number: "Vergi numarası",
      iban: "IBAN",
    },
    badMersis: "MERSİS numarası 16 rakamdan oluşmalıdır.",
    badTaxNumber: "Vergi numarası 10, T.C. kimlik numarası 11 rakamdan oluşmalıdır.",
    badIban: "IBAN geçerli değil. Ülke koduyla (TR) başladığını ve rakamların doğru olduğunu kontrol edin.",
  },
  catalogue: {
    title: "Katalog",
    text: "Bütün ürünler için geçerli olan varsayılanlar.",
    saved: "Katalog ayarları güncellendi.",
    fields: {
      vat_percent: "Varsayılan KDV oranı",
      reference_days: "İndirim öncesi süre (gün)",
      product_notes: "Ürün notları",
    },
    referenceHint:
      "Üstü çizili fiyat, indirim başlamadan önceki bu süre içinde uygulanan en düşük fiyattır. 0 yazarsanız ürünün güncel fiyatının üstü çizilir.",
    vatHint: "Yüzde olarak. Kendi oranı girilmemiş ürünlerde kullanılır.",
    notesHint: "Her ürünün sayfasında görünür. Her satıra bir not yazın; en fazla {{max}} not.",
    tooManyNotes: "En fazla {{max}} not ekleyebilirsiniz.",
  },
} as const;
