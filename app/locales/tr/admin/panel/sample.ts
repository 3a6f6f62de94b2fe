export const sample = {
  title: "Örnek İçeriği Kaldır",
  notice: "Sitenizde örnek içerik var; ziyaretçileriniz de görüyor.",
  link: "Örnek içeriği kaldır",
  goes: "Örnek ürünler, kategoriler, kampanyalar, yazılar, slide'lar, videolar, sayfa metinleri, ürün notları, teklif koşulları, marka, şirket ve iletişim bilgileri silinecek. Örnek ürünler, sizin kampanyalarınızdan da çıkar. Örnek teklifler ve yorumlar, üzerlerinde işlem yapmış olsanız da silinir.",
  stays:
    "Kendi yazdıklarınız, gerçek teklifler ve yorumlar ile ürünlerinizin kullandığı kategori ve renkler kalır. Düzenlediğiniz ayar ve kayıtlarda değiştirmediğiniz örnek alanlar boşaltılır.",
  deleted: {
    title: "Düzenlemiş olsanız da silinecekler",
    text: "Asıl içerikleri hâlâ örnek. Kalmasını istediklerinizin içeriğini önce değiştirin.",
  },
  hidden: {
    title: "Yayından kalkacaklar",
    text: "Adı, metni veya görseli hâlâ örnek. Yazdıklarınızla birlikte panelde kalır; tamamlayıp yeniden yayımlayabilirsiniz.",
  },
  trimmed: {
    title: "Örnek alanları boşaltılacaklar",
    text: "Değiştirmediğiniz açıklama, ölçü ve fotoğraflar silinir; örnek fiyatlar gizlenir.",
  },
  reviewed: {
    title: "Gerçek yorumu olan örnek ürünler",
    text: "Yorumların silinmemesi için pasif olarak kalır; örnek bilgileri boşaltılır.",
  },
  videoTitle: "Video",
  confirm: "Evet, Kaldır",
  removed: "Örnek içerik kaldırıldı.",
} as const;
