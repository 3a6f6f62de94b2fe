/** A quote and a data sheet. The server words their pages and PDFs with these, so they stay out of bundles. */
export const paper = {
  title: "Fiyat Teklifi",
  revised: "{{number}} · Revizyon {{revision}}",
  seller: "Teklifi veren",
  customer: "Müşteri",
  date: "Teklif tarihi",
  validUntil: "Son geçerlilik günü",
  page: "Sayfa {{page}} / {{pages}}",
  pdfFailed: "PDF hazırlanamadı. Lütfen biraz sonra yeniden deneyin.",
  dataSheet: {
    title: "Ürün Föyü",
    collection: "Seri: {{name}}",
    specifications: "Teknik özellikler",
    more: "{{total}} özellik daha ürün sayfasında.",
    variants: "Seçenekler ({{total}})",
    code: "Ürün kodu",
    busy: "Şu anda çok sayıda föy hazırlanıyor. Lütfen biraz sonra yeniden deneyin.",
  },
  marks: {
    sample: {
      word: "ÖRNEK",
      text: "Bu belgede örnek şirket bilgileri var; gerçek bir teklif değildir. Bu belgeye dayanarak ödeme yapmayın.",
    },
    draft: { word: "TASLAK", text: "Bu teklif henüz gönderilmedi; içeriği değişebilir." },
    superseded: { word: "GEÇERSİZ", text: "Bu teklifin yerini daha yeni bir revizyon aldı." },
    withdrawn: { word: "GEÇERSİZ", text: "Bu teklif geri çekildi." },
  },
  columns: {
    item: "Ürün / Hizmet",
    quantity: "Adet",
    unit: "Birim fiyat",
    discount: "İskonto",
    vat: "KDV",
    amount: "Tutar",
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
    quantity: "{{quantity}} adet",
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
    superseded: {
      title: "Bu teklif yenilendi",
      text: "Eski bir revizyona bakıyorsunuz. Yalnızca güncel teklif yanıtlanabilir.",
    },
  },
  answer: {
    received: "Yanıtınız İletildi",
    accepted: "Teklifi kabul ettiniz. En kısa sürede sizinle iletişime geçeceğiz.",
    declined: "Teklifi reddettiniz. Bildirdiğiniz için teşekkür ederiz.",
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
      tooMany: "Bir teklif için en fazla {{max}} kez değişiklik istenebilir. Lütfen bize ulaşın.",
      accepted: "Bu teklif daha önce kabul edildi. Bir değişiklik için lütfen bize ulaşın.",
      declined: "Bu teklif daha önce reddedildi. Yeni bir teklif için lütfen bize ulaşın.",
    },
  },
} as const;
