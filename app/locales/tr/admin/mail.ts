export const mail = {
  nav: "E-posta Gönderimi",
  text: "E-posta hesabınızı bağlayın, giden e-postaları izleyin",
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
    fixed: "Hesap, sunucudaki SMTP_URL ve MAIL_FROM değişkenleriyle belirlenmiş; buradan değiştirilemez.",
    offRefusal: "E-posta gönderimi kapalı. Önce bir e-posta hesabı bağlayın.",
  },
  account: {
    connect: "E-posta Hesabı Bağla",
    title: "E-posta Hesabı",
    provider: "E-posta sağlayıcınız",
    providers: {
      google: "Gmail veya Google Workspace",
      yandex: "Yandex",
      microsoft: "Microsoft 365",
      brevo: "Brevo",
      smtp2go: "SMTP2GO",
      other: "Barındırma firmam veya başka bir sağlayıcı",
    },
    advice: {
      google:
        "Google, hesabınızın her zamanki şifresini kabul etmez. İki adımlı doğrulamayı açın, Google Hesabı'nda “Uygulama şifreleri” sayfasından bir şifre oluşturup onu yazın.",
      yandex:
        "Yandex Mail ayarlarında e-posta programlarına erişim izni verin. Ardından Yandex ID'nin güvenlik sayfasından bir uygulama şifresi oluşturup onu yazın.",
      microsoft:
        "Microsoft 365, şifreyle e-posta göndermeyi kaldırıyor; bugün çalışsa bile bir gün duracaktır. Bunun yerine Brevo veya SMTP2GO'da hesap açıp alan adınızı doğrulayın ve listeden onu seçin. Posta kutunuz Microsoft'ta kalır, e-postalar yine kendi adresinizden gider.",
      brevo:
        "Kullanıcı adını ve şifre yerine geçen SMTP anahtarını Brevo'nun “SMTP & API” sayfasından alın. Gönderen adresini önce Brevo'da doğrulayın.",
      smtp2go:
        "SMTP2GO'da bir SMTP kullanıcısı oluşturup adını ve şifresini yazın. Gönderen adresini önce SMTP2GO'da doğrulayın.",
      other:
        "Giden posta (SMTP) sunucusunun adını ve portunu e-posta hizmetini aldığınız firmadan öğrenebilirsiniz. Port çoğunlukla 587 veya 465'tir.",
    },
    host: "SMTP sunucusu",
    badHost: "Sunucunun yalnızca adını yazın; örneğin mail.firmaniz.com.",
    port: "Port",
    address: "Gönderen adresi",
    user: "Kullanıcı adı",
    userHint: "Gönderen adresiyle aynıysa boş bırakın.",
    passwordHint: "Şifrelenerek saklanır ve bir daha gösterilmez.",
    keepHint: "Sunucu aynıysa, kayıtlı şifreyi korumak için boş bırakın.",
    retype: "Site başka bir sunucudan taşındığı için kayıtlı şifre okunamıyor. Şifreyi yeniden yazın.",
    save: "Dene ve Kaydet",
    trying: "Deneniyor...",
    remove: "Hesabı Kaldır",
    removeQuestion:
      "E-posta hesabı ve şifresi siteden silinsin mi? Yenisini bağlayana kadar e-posta gönderilmez.",
    removed: "E-posta hesabı kaldırıldı.",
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
    unreachable: "E-posta sunucusuna ulaşılamıyor. Sunucu kapalı ya da sunucu adı veya port yanlış olabilir.",
    timeout: "E-posta sunucusu zamanında yanıt vermedi. Sunucu yoğun ya da port engellenmiş olabilir.",
    encryption: "E-posta sunucusuyla güvenli bağlantı kurulamadı. Sunucu adını ve portu kontrol edin.",
    login: "E-posta sunucusu girişi kabul etmedi. Kullanıcı adını ve şifreyi kontrol edin.",
    sender:
      "E-posta sunucusu gönderen adresini kabul etmedi. Giriş yapılan hesabın adresini ya da sağlayıcıda doğruladığınız bir adresi kullanın.",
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
