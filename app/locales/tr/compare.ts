/** Texts of the comparison, which load with its page. */
export const compare = {
  title: "Ürün Karşılaştırma",
  intro: "En fazla {{max}} ürünü yan yana görün. Karşılaştırmayı paylaşmak için sayfanın adresini gönderin.",
  details: "Özellikler",
  differences: "{{total}} satırda fark var",
  noDifferences: "Bu ürünlerin bilgileri aynı",
  differs: "Farklı",
  blank: "Belirtilmemiş",
  more: "ve {{total}} seçenek daha",
  remove: "Çıkar",
  add: "Ekle",
  addTitle: "Karşılaştırmaya ürün ekleyin",
  search: "Ürün adı veya kodu...",
  noMatch: "Bu aramaya uyan başka ürün yok.",
  family: "Aynı seriden",
  similar: "Benzer ürün",
  rows: {
    price: "Fiyat (KDV hariç)",
    availability: "Stok durumu",
    minQuantity: "En az sipariş",
    category: "Kategori",
    collection: "Seri",
  },
  pieces: "{{total}} adet",
  notes: {
    missing:
      "Bağlantıdaki {{total}} ürün bulunamadı; satıştan kaldırılmış veya adresi yanlış yazılmış olabilir.",
    repeated: "Birden çok kez eklenen ürünler bir kez gösteriliyor.",
    renamed: "Bağlantıda eski adıyla geçen ürünler yeni adıyla gösteriliyor: {{names}}.",
    waiting:
      "Aynı anda en fazla {{max}} ürün karşılaştırılır. Birini çıkardığınızda sıradaki gelir: {{names}}.",
    cut: "Bağlantıdaki ürünlerin yalnızca ilk {{max}} tanesi alındı.",
    full: "Başka bir ürün eklemek için önce birini çıkarın.",
  },
} as const;
