export const live = {
  connected: "Bağlı",
  disconnected: "Bağlantı Yok",
  signedOut: "Oturumunuz sona erdi. Yazdıklarınız duruyor; kaydederken yeniden giriş yapmanız istenecek.",
  notifications: {
    title: "Bildirimler",
    withUnseen: "Bildirimler: {{number}} yeni",
    unseen: "Yeni",
    empty: "Henüz bildirim yok.",
    markAll: "Tümünü görüldü olarak işaretle",
    markFailed: "İşaretlenemedi. Bağlantınızı kontrol edip yeniden deneyin.",
    mute: "Bildirim sesini kapat",
    unmute: "Bildirim sesini aç",
    kinds: {
      message: "Yeni mesaj",
      quote: "Yeni teklif talebi",
      quoteAccepted: "Teklif kabul edildi",
      quoteDeclined: "Teklif reddedildi",
      quoteChange: "Teklifte değişiklik istendi",
      subscriber: "Yeni e-bülten abonesi",
    },
  },
  online: {
    title: "Çevrimiçi Kullanıcılar",
    withCount: "Çevrimiçi kullanıcılar: {{number}}",
    you: "{{name}} (siz)",
    elsewhere: "Yönetim paneli",
  },
} as const;
