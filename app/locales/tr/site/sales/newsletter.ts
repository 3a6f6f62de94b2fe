export const newsletter = {
  name: "E-bülten",
  title: "Yeniliklerden ilk siz haberdar olun",
  text: "Yeni ürünleri ve kampanyaları size gönderelim. Dilediğiniz zaman abonelikten çıkabilirsiniz.",
  email: "E-posta adresiniz",
  yourName: "Adınız (isteğe bağlı)",
  consent: "Ürün ve kampanya duyurularını e-postayla almak istiyorum.",
  subscribe: "Abone Ol",
  shortName: "Ad en az 2 karakter olmalıdır",
  failed: "E-bülten aboneliği sırasında hata oluştu",
  sendAgain: "Form otomatik doldurulmuş göründüğü için kaydedilmedi. Lütfen bir kez daha gönderin.",
  subscribed: { title: "Başarılı!", text: "E-bülten aboneliğiniz başarıyla oluşturuldu." },
  returning: {
    byMail: "Daha önce abonelikten çıktıysanız yeniden başlatmak için e-postanıza gelen bağlantıyı açın.",
    byAsking: "Daha önce abonelikten çıktıysanız yeniden başlatmak için bizimle iletişime geçin.",
  },
  leaving: {
    link: "Abonelikten çık",
    text: "Abone olduğunuz adresi yazın; size artık duyuru göndermeyelim.",
    done: "Bu adres listemizde kayıtlıysa aboneliği sona erdi.",
    failed: "Abonelik iptal edilemedi. Lütfen yeniden deneyin.",
  },
  unsubscribe: {
    title: "E-bülten aboneliğinden çıkın",
    text: "{{email}} adresinin e-bülten aboneliği iptal edilsin mi?",
    button: "Abonelikten Çık",
    done: "Aboneliğiniz sona erdi",
    doneText: "{{email}} adresine artık e-bülten göndermeyeceğiz.",
    unknown: "Bağlantı tanınmadı",
    unknownText:
      "Bağlantı eksik kopyalanmış olabilir. E-postadan yeniden açın ya da adresinizi yazarak abonelikten çıkın.",
  },
  confirm: {
    title: "Aboneliğinizi onaylayın",
    text: "{{email}} adresi için onayınız: “{{wording}}”",
    button: "Aboneliği Onayla",
    done: "Aboneliğiniz başladı",
    doneText: "Yeni ürünleri ve kampanyaları {{email}} adresine göndereceğiz.",
    closed: "Bu bağlantı geçerli değil",
    closedText:
      "Süresi dolmuş ya da daha önce kullanılmış olabilir. Formu doldurarak yenisini isteyebilirsiniz.",
  },
} as const;
