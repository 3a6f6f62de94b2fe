export const frame = {
  unsubscribe: "Abonelikten çık",
  linkFallback: "Düğme çalışmazsa bu adresi tarayıcınıza yapıştırın:",
  test: {
    subject: "Deneme e-postası",
    text: "Bu e-postayı okuyorsanız sitenizin e-posta gönderimi çalışıyor.",
    spam: "İstenmeyen e-posta (spam) klasörüne düştüyse “Spam değil” olarak işaretleyin; böylece müşteri mesajlarının bildirimlerini kaçırmazsınız.",
  },
} as const;
