export const mail = {
  nav: "E-posta Gönderimi",
  text: "Sitenin gönderdiği e-postaları izleyin, gönderimi deneyin",
  detail: "Teknik ayrıntı",
  status: {
    title: "Durum",
    text: "Sitenin e-posta gönderirken kullandığı hesap.",
    on: "E-posta gönderimi açık",
    off: "E-posta gönderimi kapalı",
    server: "Sunucu",
    from: "Gönderen",
    origin: "Bağlantılardaki site adresi",
    lastSent: "Son giden e-posta",
    noneSent: "Son bir haftada yok",
    offText:
      "Mesajlar ve abonelikler panele gelmeye devam eder; ancak bildirim, karşılama ve şifre sıfırlama e-postaları gönderilmez.",
    howTo:
      "Açmak için sitenin çalıştığı sunucuda şu iki ortam değişkenini tanımlayıp siteyi yeniden başlatın:",
    exampleServer: "SMTP_URL=smtp://kullanici:sifre@mail.example.com:587",
    exampleFrom: "MAIL_FROM=bilgi@example.com",
    provider:
      "Sunucu adını, kullanıcı adını ve şifreyi e-posta hizmetini aldığınız firmadan öğrenebilirsiniz.",
    offRefusal: "E-posta gönderimi kapalı. Önce SMTP_URL ve MAIL_FROM ayarlarını tanımlayın.",
  },
  recipients: {
    title: "Bildirim Alıcıları",
    text: "Siteden gelen mesajlar ve teklif talepleri bu adreslere bildirilir.",
    byDefault: "Adres belirlemediğiniz için bildirimler tüm aktif yöneticilere gider.",
    field: "E-posta adresleri",
    hint: "Her satıra bir adres yazın. Boş bırakırsanız bildirimler tüm aktif yöneticilere gider.",
    invalid: "“{{address}}” geçerli bir e-posta adresi değil.",
    tooMany: "En fazla {{max}} adres yazabilirsiniz.",
    saved: "Bildirim alıcıları kaydedildi.",
  },
  test: {
    title: "Deneme E-postası Gönder",
    field: "Alıcı",
    send: "Gönder",
    sent: "Sunucu e-postayı kabul etti. {{email}} adresinin gelen kutusuna, orada yoksa istenmeyen e-posta klasörüne bakın.",
  },
  unsent: {
    title: "Gitmeyen E-postalar ({{total}})",
    text: "Bekleyenler kendiliğinden yeniden denenir; gönderilemeyenler siz istemedikçe denenmez.",
    none: "Bekleyen e-posta yok",
    noneText: "Bir e-posta gönderilemezse nedeniyle birlikte burada görünür.",
    waiting: "Bekliyor",
    stopped: "Gönderilemedi",
    next: "Sonraki deneme: {{time}}",
    whileOff: "E-posta gönderimi açıldığında gönderilecek.",
    retry: "Yeniden Dene",
    retryAll: "Tümünü Yeniden Dene",
    queued: "Sıraya Alındı",
    retrying: "{{total}} e-posta yeniden deneniyor. Gidenler listeden kalkar.",
    sent: "E-posta gönderildi.",
    stillFails: "Yine Gönderilemedi",
    gone: "E-posta bu arada gönderilmiş, silinmiş, güncelliğini yitirmiş veya süresi dolmuş.",
    discardTitle: "E-postayı Sil",
    discardQuestion: "{{recipient}} adresine gidecek “{{subject}}” konulu e-posta gönderilmeden silinsin mi?",
    discarded: "E-posta silindi.",
  },
  causes: {
    unreachable:
      "E-posta sunucusuna ulaşılamıyor. Sunucu kapalı ya da SMTP_URL içindeki adres veya port yanlış olabilir.",
    timeout: "E-posta sunucusu zamanında yanıt vermedi. Sunucu yoğun ya da port engellenmiş olabilir.",
    encryption:
      "E-posta sunucusuyla güvenli bağlantı kurulamadı. SMTP_URL içindeki sunucu adını ve portu kontrol edin.",
    login: "E-posta sunucusu girişi kabul etmedi. SMTP_URL içindeki kullanıcı adını ve şifreyi kontrol edin.",
    sender:
      "E-posta sunucusu gönderen adresini kabul etmedi. MAIL_FROM, giriş yapılan hesabın adresi olmalıdır.",
    account:
      "E-posta sunucusu bu hesaptan gönderime şu anda izin vermiyor. Günlük sınır dolmuş ya da hesap kısıtlanmış olabilir; sürerse e-posta sağlayıcınıza danışın.",
    deferred:
      "E-posta sunucusu gönderimi şimdilik erteledi. Gönderim sınırı aşılmış ya da alıcının kutusu dolmuş olabilir.",
    recipient: "Alıcı adresi kabul edilmedi. Adres yanlış yazılmış ya da kapatılmış olabilir.",
    refused: "E-posta sunucusu bu e-postayı kendi kuralları gereği reddetti. E-posta sağlayıcınıza danışın.",
    noOrigin:
      "Sitenin adresi henüz bilinmiyor. Yönetici olarak çıkış yapıp yeniden girin ya da PUBLIC_URL ayarını tanımlayın.",
    attachment: "E-postanın eki hazırlanamadı. Sorun sürerse sunucunun günlüğüne bakın.",
    attachmentGone: "Ekindeki belge bu arada silindiği için e-posta gönderilmedi.",
    expired:
      "Gönderilemeden süresi doldu; içindeki bağlantı artık geçersiz. Alıcının yeniden istemesi gerekir.",
  },
} as const;
