/** What else a deletion changes. */
export const deletions = {
  reviews:
    "{{total}} müşteri yorumu da silinir. Yorumların kalmasını istiyorsanız silmek yerine pasif yapın.",
  product: "Fotoğraflar ve fiyat geçmişi de silinir.",
  featured: "Öne çıkanlar listesinden {{total}} ürün eksilir.",
  campaign: "“{{title}}” kampanyasının kapsamından çıkar.",
  campaignOfChildren: "“{{title}}” kampanyasının kapsamından çıkar; kampanya alt kategorilerinde sürer.",
  children: "{{total}} alt kategorisi silinmez; ürünleriyle birlikte bir üst düzeye çıkar.",
  hiddenChildren: "Şu an gizli olan {{total}} alt kategorisi, sitede görünmemesi için pasif yapılır.",
  alsoListed: "Burada ek olarak listelenen {{total}} ürün kendi ana kategorisinde kalır.",
  quotes: "İlgili {{total}} teklifin kalemleri ve tutarları değişmez.",
  finishBaskets: "Ziyaretçilerin sepetlerindeki {{total}} kalemde başka bir renk seçilmesi gerekir.",
  collectionProducts: "Serideki {{total}} ürün silinmez; yalnızca seriyle bağlantısı kalkar.",
  collectionPage:
    "Serinin sayfası siteden kalkar; ürün sayfalarında serinin diğer ürünleri artık gösterilmez.",
  assigned: "Sorumlusu olduğu {{total}} teklif sorumlusuz kalır.",
  messageQuotes: "Buradan oluşturulan {{total}} teklif silinmez; yalnızca mesajla bağlantısı kalkar.",
} as const;
