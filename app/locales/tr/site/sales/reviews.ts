export const reviews = {
  title: "Müşteri Yorumları",
  all: "Tüm yorumlar",
  outOf: "5 üzerinden {{stars}} puan",
  total: "{{total}} değerlendirme",
  source:
    "Yalnızca teklifimizi kabul eden müşteriler yorum yazabilir. Yorumlar incelendikten sonra yayımlanır.",
  sample: "Örnek yorum",
  rate: "Ürünleri Değerlendirin",
  quote: "Teklif {{number}}",
  intro: "Ürünleriniz elinize ulaştıysa deneyiminizi paylaşın. Her ürünü bir kez değerlendirebilirsiniz.",
  fields: { stars: "Puanınız", text: "Yorumunuz (isteğe bağlı)", name: "Sitede görünecek ad" },
  stars: "{{stars}} yıldız",
  namePlaceholder: "Adınız, baş harfleriniz veya işletmeniz",
  notice:
    "Puanınız, yorumunuz ve buraya yazdığınız ad, incelendikten sonra ürün sayfasında herkese açık yayımlanır.",
  send: "Değerlendirmeyi Gönder",
  thanks: "Teşekkür ederiz",
  thanksText: "Değerlendirmenizi aldık.",
  received: "Alındı",
  published: "Yayında",
  alreadyRated: "Bu ürünü daha önce değerlendirdiniz; yeni değerlendirmeniz kaydedilmedi.",
  notRateable: "Yalnızca teslim aldığınız siparişteki ürünleri değerlendirebilirsiniz.",
  rules: {
    stars: "1 ile 5 arasında bir puan seçin",
    name: "En az 2 karakterlik bir ad yazın",
    tooLong: "En fazla {{max}} karakter yazabilirsiniz",
  },
} as const;
