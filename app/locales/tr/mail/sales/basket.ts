export const basket = {
  alert: {
    subject: "Yeni teklif talebi: {{name}}",
    opening: "Sitenizden {{total}} kalemlik bir teklif talebi geldi.",
    more: "... ve {{total}} kalem daha",
    files: "Dosyalar (panelde)",
    filesLeftOut: "Alınamayan dosyalar (müşteriden isteyin)",
    open: "Talebi Panelde Aç",
  },
  receipt: {
    subject: "{{brand}} teklif talebinizi aldı",
    text: "{{total}} kalemlik teklif talebiniz bize ulaştı. Talebinizin durumunu ve hazır olduğunda teklifinizi aşağıdaki bağlantıda görebilirsiniz.",
    private:
      "Bağlantı size özeldir. Açan herkes teklifi görüp yanıtlayabileceği için yalnızca güvendiğiniz kişilerle paylaşın.",
    notYou: "Bu talebi siz göndermediyseniz bir şey yapmanız gerekmez.",
    open: "Talebimi Görüntüle",
  },
} as const;
