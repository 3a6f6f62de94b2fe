export const textPhotos = {
  title: "Fotoğraflar",
  hint: "Fotoğrafları yükleyin ve her birinin metnin neresinde duracağını seçin. Aynı yere koyduklarınız yan yana görünür.",
  place: "Fotoğrafın yeri",
  after: "{{number}}. paragraftan sonra",
  atEnd: "Metnin sonunda",
} as const;

export const ownPages = {
  title: "Ek Sayfalar",
  text: "Kurumsal, İhracat, Bayilik gibi kendi sayfalarınız",
  add: "Sayfa Ekle",
  editTitle: "Sayfayı Düzenle",
  deleteTitle: "Sayfayı Sil",
  empty: "Henüz ek sayfanız yok",
  emptyText: "Eklediğiniz sayfanın bağlantısı, seçiminize göre sitenin üstünde ya da altında görünür.",
  fields: {
    title: "Başlık",
    slug: "Sayfa adresi",
    place: "Bağlantının yeri",
    published: "Yayında",
    content: "Metin",
    photos: "Fotoğraflar",
  },
  titleHint: "Menüde de bu ad görünür; kısa tutun.",
  places: { header: "Üst menüde", footer: "Sayfanın altında", none: "Menülerde görünmesin" },
  created: "Sayfa eklendi.",
  updated: "Sayfa güncellendi.",
  deleted: "Sayfa silindi.",
  full: "En fazla {{max}} ek sayfanız olabilir.",
  headerFull:
    "Üst menüye en fazla {{max}} sayfa sığar. Bunu sayfanın altına koyun ya da önce bir başkasını taşıyın.",
} as const;

export const projects = {
  title: "Projeler",
  text: "Döşediğiniz oteller, restoranlar ve kafeler",
  add: "Proje Ekle",
  editTitle: "Projeyi Düzenle",
  deleteTitle: "Projeyi Sil",
  empty: "Henüz proje eklemediniz",
  emptyText:
    "İlk projenizi eklediğinizde sitenin menüsünde, ana sayfada ve kullandığınız ürünlerin sayfalarında görünür.",
  fields: {
    title: "Projenin adı",
    slug: "Sayfa adresi",
    kind: "Tür",
    city: "Şehir",
    published: "Yayında",
    story: "Hikâye",
    photos: "Fotoğraflar",
    products: "Kullanılan ürünler",
  },
  kindPlaceholder: "Otel, restoran, kafe...",
  storyHint: "Müşteriniz ne istedi, siz ne yaptınız? Kısa bir ilk paragraf iri yazıyla öne çıkar.",
  photosHint:
    "İlk fotoğraf kapak olur; yatay bir fotoğraf seçin. Diğerleri galeride ya da seçtiğiniz paragrafın altında görünür.",
  inGallery: "Galeride",
  unknownCodes: "Şu kodlarla bir ürün bulunamadı: {{codes}}. Varyantın değil, ürünün kodunu yazın.",
  created: "Proje eklendi.",
  updated: "Proje güncellendi.",
  deleted: "Proje silindi.",
  full: "En fazla {{max}} projeniz olabilir.",
} as const;
