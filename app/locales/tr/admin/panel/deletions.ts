/** What else a deletion changes. */
export const deletions = {
  reviews:
    "{{total}} müşteri yorumu da silinir. Yorumların kalmasını istiyorsanız silmek yerine pasif yapın.",
  product: "Fotoğraflar ve fiyat geçmişi de silinir.",
  featured: "Öne çıkanlar listesinden {{total}} ürün eksilir.",
  campaign: "“{{title}}” kampanyasının kapsamından çıkar.",
  quotes: "İlgili {{total}} teklifin kalemleri ve tutarları değişmez.",
  finishBaskets: "Ziyaretçilerin sepetlerindeki {{total}} kalemde başka bir renk seçilmesi gerekir.",
  assigned: "Sorumlusu olduğu {{total}} teklif sorumlusuz kalır.",
  messageQuotes: "Buradan oluşturulan {{total}} teklif silinmez; yalnızca mesajla bağlantısı kalkar.",
} as const;
