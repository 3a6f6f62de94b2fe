/** A quote and a data sheet. The server words their pages and PDFs with these, so they stay out of bundles. */
export const paper = {
  title: "Fiyat Teklifi",
  revised: "{{number}} · Revizyon {{revision}}",
  seller: "Teklifi veren",
  customer: "Müşteri",
  salesperson: "Satış temsilcisi",
  continued: "{{title}} (devamı)",
  date: "Teklif tarihi",
  validUntil: "Son geçerlilik günü",
  page: "Sayfa {{page}} / {{pages}}",
  pdfFailed: "PDF hazırlanamadı. Lütfen biraz sonra yeniden deneyin.",
  pdfBusy: "Kısa sürede çok sayıda PDF istendi. Lütfen birkaç dakika sonra yeniden deneyin.",
  dataSheet: {
    title: "Ürün Föyü",
    collection: "Seri: {{name}}",
    specifications: "Teknik özellikler",
    more: "{{total}} özellik daha ürün sayfasında.",
    variants: "Seçenekler ({{total}})",
    code: "Ürün kodu",
    busy: "Şu anda çok sayıda föy hazırlanıyor. Lütfen biraz sonra yeniden deneyin.",
  },
  schedule: {
    title: "Mobilya Listesi",
    columns: {
      photo: "Fotoğraf",
      included: "Toplama Dahil",
      totalQuantity: "Toplam Miktar",
      price: "Birim Fiyat",
      step: "İskonto",
      nthStep: "{{nth}}. İskonto",
      vat: "KDV",
      amount: "Tutar",
      total: "Toplam Tutar",
    },
    unpriced: "Fiyatı teklifte",
    areaTotal: "Alan toplamı",
    vatBase: "KDV matrahı",
    notes: {
      unpriced: "Fiyatı yazmayan kalemler toplamlara dahil değildir.",
      areas:
        "Miktar ve Tutar bir alan içindir. Alan sayısını, alanın başlık satırından değiştirebilirsiniz; toplamlar yeniden hesaplanır.",
      options:
        "İsteğe bağlı ve alternatif kalemler, Toplama Dahil sütununda Evet seçilince toplama girer. Alternatif, üstündeki kalemin yerini alır.",
      basket:
        "Bu liste bir fiyat teklifi değildir. Fiyatlar, listenin indirildiği günün ve miktarların fiyatlarıdır.",
      quote: "Bu dosyada yapılan değişiklikler teklifi değiştirmez.",
    },
    failed: "Excel dosyası hazırlanamadı. Lütfen biraz sonra yeniden deneyin.",
    busy: "Şu anda çok sayıda dosya hazırlanıyor. Lütfen biraz sonra yeniden deneyin.",
    tooMany: "Kısa sürede çok sayıda Excel dosyası istendi. Lütfen birkaç dakika sonra yeniden deneyin.",
  },
  marks: {
    sample: {
      word: "ÖRNEK",
      text: "Bu belgede örnek şirket bilgileri var; gerçek bir teklif değildir. Bu belgeye dayanarak ödeme yapmayın.",
    },
    draft: { word: "TASLAK", text: "Bu teklif henüz gönderilmedi; içeriği değişebilir." },
    superseded: { word: "GEÇERSİZ", text: "Bu teklifin yerini daha yeni bir revizyon aldı." },
    withdrawn: { word: "GEÇERSİZ", text: "Bu teklif geri çekildi." },
    cancelled: { word: "İPTAL", text: "Bu sipariş iptal edildi. Bu belgeye dayanarak ödeme yapmayın." },
  },
  columns: {
    item: "Ürün / Hizmet",
    quantity: "Adet",
    measure: "Miktar",
    unit: "Birim fiyat",
    discount: "İskonto",
    vat: "KDV",
    amount: "Tutar",
  },
  areas: {
    rest: "Diğer kalemler",
    hint: "Miktarlar ve tutarlar her biri içindir",
    each: "Her birinin tutarı",
    restSum: "Diğer kalemlerin toplamı",
    sum: "{{name}} toplamı",
    recap: "Alanlara göre toplamlar",
    summary: "Ürünlere göre toplam miktarlar",
  },
  options: {
    main: "Alternatifi olan kalem",
    optional: "İsteğe bağlı",
    alternative: "Alternatif: {{name}} yerine",
    counted: "Toplama dahil",
    leftOut: "Toplama dahil değil",
    notes: {
      none: "Bu teklifte isteğe bağlı veya alternatif kalemler var. Tutarı parantez içinde yazılan kalemler, seçilmedikçe toplama dahil değildir.",
      picked:
        "Toplam, teklif sayfasında yaptığınız seçimlere göre hesaplandı; seçimler teklifi kabul ettiğinizde kesinleşir. Tutarı parantez içinde yazılan kalemler toplama dahil değildir.",
      accepted:
        "Toplam, teklif kabul edilirken yapılan seçimlere göre hesaplandı. Tutarı parantez içinde yazılan kalemler seçilmedi ve toplama dahil değildir.",
    },
  },
  signature: {
    label: "Müşteri onayı",
    text: "KDV dahil {{total}} tutarındaki bu teklifi onaylıyoruz.",
    seller: "Kaşe ve imza",
    customer: "Tarih, ad soyad, kaşe ve imza",
  },
  lineDiscount: "{{percent}} iskonto",
  lineVat: "KDV {{percent}}",
  pricesNote: "Birim fiyatlara ve satır tutarlarına KDV dahil değildir.",
  sums: {
    discount: "İskonto",
    percentDiscount: "İskonto ({{percent}})",
    net: "KDV hariç toplam",
    vat: "KDV {{percent}}",
    vatOn: "KDV {{percent}} (matrah {{net}})",
    total: "Genel toplam",
  },
  terms: {
    title: "Koşullar",
    paymentPlan: "Ödeme planı",
    paymentTerms: "Ödeme koşulları",
    account: "Banka hesabı (IBAN)",
    remarks: "Açıklamalar",
  },
  progress: {
    new: {
      title: "Teklif talebiniz bize ulaştı",
      text: "Talebinizi inceleyip size yazılı bir teklif hazırlayacağız. Hazır olduğunda bu sayfada görünecek.",
    },
    preparing: {
      title: "Teklifiniz hazırlanıyor",
      text: "Teklifiniz üzerinde çalışıyoruz. Hazır olduğunda bu sayfada görünecek.",
    },
    closed: {
      title: "Talebiniz kapatıldı",
      text: "Bu talep için teklif hazırlanmayacak. Yeniden görüşmek isterseniz bize ulaşabilirsiniz.",
    },
    steps: { received: "Talep alındı", preparing: "Teklif hazırlanıyor", ready: "Teklif hazır" },
    each: "Miktarlar her biri içindir",
  },
  standing: {
    open: { title: "Teklifiniz hazır", text: "{{date}} günü sonuna kadar geçerlidir." },
    change: {
      title: "Talebinizi aldık",
      text: "Yeni teklifiniz hazır olduğunda bu sayfada görünecek.",
    },
    expired: {
      title: "Teklifin süresi doldu",
      text: "Bu teklif {{date}} tarihine kadar geçerliydi. Güncel fiyatlarla yeni bir teklif isteyebilirsiniz.",
    },
    accepted: {
      title: "Teklifi kabul ettiniz",
      text: "Teşekkür ederiz. Yanıtınızı {{date}} tarihinde aldık; sonraki adımlar için sizinle iletişime geçeceğiz.",
    },
    declined: {
      title: "Teklifi reddettiniz",
      text: "Yanıtınızı {{date}} tarihinde aldık. Fikriniz değişirse bize ulaşabilirsiniz.",
    },
    withdrawn: {
      title: "Bu teklif geri çekildi",
      text: "Teklif artık geçerli değil. Yeniden görüşmek isterseniz bize ulaşabilirsiniz.",
    },
    cancelled: {
      title: "Sipariş iptal edildi",
      text: "Bu sipariş artık geçerli değil. Sorularınız için bize ulaşabilirsiniz.",
    },
    superseded: {
      title: "Bu teklif yenilendi",
      text: "Eski bir revizyona bakıyorsunuz. Yalnızca güncel teklif yanıtlanabilir.",
    },
  },
  amendment: {
    before: "Geçerli sipariş",
    after: "Değişiklikle birlikte",
    openOrder: "Geçerli Siparişi Aç",
    openChange: "Değişikliği İncele",
    notices: {
      open: "Siparişinizde bir değişiklik onayınızı bekliyor.",
      change: "Değişiklikle ilgili talebinizi aldık; yenisini hazırlıyoruz.",
      expired: "Önerdiğimiz değişikliğin süresi doldu; siparişiniz aynen geçerli.",
    },
    standing: {
      open: {
        title: "Değişiklik onayınızı bekliyor",
        text: "{{date}} günü sonuna kadar onaylayabilirsiniz. Siz onaylayana kadar siparişiniz aynen geçerlidir.",
      },
      change: {
        title: "Talebinizi aldık",
        text: "Değişikliğin yeni hâli hazır olduğunda bu sayfada görünecek. Bu sırada siparişiniz aynen geçerlidir.",
      },
      expired: {
        title: "Değişikliğin süresi doldu",
        text: "Bu değişiklik {{date}} tarihine kadar onaylanabilirdi. Siparişiniz aynen geçerlidir.",
      },
      declined: {
        title: "Değişikliği reddettiniz",
        text: "Yanıtınızı {{date}} tarihinde aldık. Siparişiniz aynen geçerlidir.",
      },
      withdrawn: { title: "Bu değişiklik geri çekildi", text: "Siparişiniz aynen geçerlidir." },
    },
  },
  answer: {
    received: "Yanıtınız İletildi",
    accepted: "Teklifi kabul ettiniz. En kısa sürede sizinle iletişime geçeceğiz.",
    declined: "Kararınızı bildirdiğiniz için teşekkür ederiz.",
    change: "Talebinizi aldık. Size yeni bir teklif hazırlayacağız.",
    failed: "Yanıtınız kaydedilemedi. Lütfen biraz sonra yeniden deneyin.",
    noteRequired: "Neyin değişmesini istediğinizi yazın.",
    noteTooLong: "Notunuz en fazla {{max}} karakter olabilir.",
    refused: {
      unknown: "Bu teklif bulunamadı. Bize ulaşın, yeniden gönderelim.",
      superseded:
        "Bu teklifin yerini daha yeni bir revizyon aldı. Lütfen güncel teklifi inceleyip onu yanıtlayın.",
      expired: "Bu teklifin süresi doldu. Güncel fiyatlarla yeni bir teklif isteyebilirsiniz.",
      withdrawn: "Bu teklif geri çekildi. Yeni bir teklif için lütfen bize ulaşın.",
      nothingPicked: "Bu teklifin bütün kalemleri isteğe bağlı. Kabul etmek için en az birini seçin.",
      otherPicks:
        "Bu teklif daha önce başka seçimlerle kabul edildi. Bir değişiklik için lütfen bize ulaşın.",
      tooMany: "Bir teklif için en fazla {{max}} kez değişiklik istenebilir. Lütfen bize ulaşın.",
      accepted: "Bu teklif daha önce kabul edildi. Bir değişiklik için lütfen bize ulaşın.",
      cancelled: "Bu sipariş iptal edildi. Yeni bir teklif için lütfen bize ulaşın.",
      declined: "Bu teklif daha önce reddedildi. Yeni bir teklif için lütfen bize ulaşın.",
    },
  },
} as const;
