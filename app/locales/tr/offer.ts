export const offer = {
  unknown: "Teklif Bulunamadı",
  unknownText:
    "Bağlantı eksik kopyalanmış ya da teklif kaldırılmış olabilir. Bize ulaşın, yeniden gönderelim.",
  request: "Talebiniz",
  keepLink: "Bu sayfa size özeldir. Yeniden açabilmek için bağlantısını saklayın.",
  questions: "Sorunuz mu var?",
  pdf: "PDF İndir",
  current: "Güncel Teklifi Aç",
  revisions: "Revizyonlar",
  revision: "Revizyon {{revision}}",
  note: "Notunuz",
  optionalNote: "Notunuz (isteğe bağlı)",
  plan: {
    deposit: "%{{percent}} kapora, {{when}}",
    rest: "Kalan %{{percent}}, {{when}}",
    whole: "Tamamı {{when}}",
    when: {
      deposit: "sipariş onayında",
      beforeDelivery: "teslimattan önce",
      onDelivery: "teslimatta",
      afterDelivery: "teslimattan {{days}} gün sonra",
    },
  },
  reason: "Nedeni (isteğe bağlı)",
  noReason: "Belirtmek istemiyorum",
  reasons: {
    price: "Fiyat uygun değil",
    leadTime: "Teslim süresi uygun değil",
    competitor: "Başka bir firmayla anlaştık",
    project: "Proje iptal edildi veya ertelendi",
    other: "Başka bir neden",
  },
  amendment: {
    accept: {
      title: "Değişikliği Onayla",
      text: "Siparişiniz bu revizyona göre güncellensin mi? Ödeme yaptıysanız yeni toplamdan düşülür.",
    },
    decline: {
      title: "Değişikliği Reddet",
      text: "Bu değişikliği reddetmek istiyor musunuz? Siparişiniz iptal olmaz, aynen geçerli kalır.",
    },
    change: {
      title: "Düzeltme İste",
      text: "Neyin farklı olmasını istediğinizi yazın, değişikliği yenileyelim.",
    },
    renew: { title: "Yeniden İste", text: "Bu değişikliği sizin için yeniden hazırlayalım." },
  },
  picks: {
    hint: "İsteğe bağlı ve alternatif kalemleri teklifin üzerinde seçebilirsiniz.",
    add: "Teklife ekle",
    choose: "Bunu seç",
    none: "Hiçbirini alma",
    total: "Seçimlerinizle genel toplam",
    update: "Toplamı Güncelle",
    title: "Seçimleriniz",
    nothing: "İsteğe bağlı veya alternatif kalemlerden hiçbirini seçmediniz.",
  },
  accept: {
    title: "Teklifi Kabul Et",
    text: "Bu teklifi, içindeki koşullarla kabul ediyor musunuz? Bu sayfada ödeme alınmaz.",
    button: "Kabul Ediyorum",
  },
  decline: {
    title: "Teklifi Reddet",
    text: "Bu teklifi reddetmek istiyor musunuz? Reddedilen teklif sonradan kabul edilemez.",
    button: "Reddediyorum",
  },
  change: {
    title: "Değişiklik İste",
    text: "Adet, renk, teslim süresi... Neyin değişmesini istediğinizi yazın, teklifi yenileyelim.",
    button: "Talebi Gönder",
  },
  renew: {
    title: "Yeni Teklif İste",
    text: "Size güncel fiyatlarla yeni bir teklif hazırlayalım.",
    button: "Talebi Gönder",
  },
} as const;
