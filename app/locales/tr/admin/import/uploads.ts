export const uploads = {
  formLimits: "Bir seferde en fazla {{max}} dosya, toplam 400 MB.",
  upload: "Yükle",
  tooMany:
    "Bir seferde en fazla {{max}} dosya yüklenebilir. “{{name}}” dosyasından sonrakiler alınmadı; onları ayrıca yükleyin.",
  uploading: "Yükleniyor; bitene kadar bu sayfayı açık tutun",
  queued: "Sırada",
  resultsTitle: "Yükleme sonucu",
  retry: "Yeniden dene",
  retryAll: "Yüklenemeyenleri Yeniden Dene",
  signedOut: "Oturumunuz sona erdi. Yeni bir sekmede giriş yapıp yeniden deneyin.",
  unreachable: "Dosya gönderilemedi. Bağlantınızı kontrol edip yeniden deneyin.",
} as const;
