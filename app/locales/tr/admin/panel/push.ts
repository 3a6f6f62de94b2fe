export const push = {
  title: "Anlık Bildirimler",
  text: "Yeni talepler, değişiklik istekleri ve kabul edilen teklifler, panel kapalıyken de cihazınıza bildirilir. Bildirimde müşterinin yalnızca adı yer alır.",
  turnOn: "Bu Cihazda Aç",
  turnedOn: "Bu cihazda bildirimler açıldı.",
  turnedOff: "Cihaza artık bildirim gönderilmeyecek.",
  thisDevice: "Bu cihaz",
  since: "Eklendi: {{date}}",
  failing: "Son bildirim iletilemedi.",
  paused: "Oturumu kapatıldı. O cihazda yeniden giriş yaptığınızda bildirimler sürer.",
  buttons: { test: "Deneme Gönder", remove: "Kapat" },
  many: "Art arda birkaç tane geldi. Tümünü panelde görebilirsiniz.",
  dismissed: "İzin verilmedi. Yeniden deneyin ve tarayıcı sorduğunda izin verin.",
  failed:
    "Tarayıcı, bildirim hizmetine bağlanamadı. Bağlantınızı kontrol edin; gizli penceredeyseniz normal bir pencerede deneyin.",
  invalid: "Tarayıcının gönderdiği bildirim kaydı geçersiz. Sayfayı yenileyip yeniden deneyin.",
  unknownService:
    "Bu tarayıcının bildirim hizmeti ({{host}}) tanınmıyor. Chrome, Safari, Firefox veya Edge ile deneyin.",
  tooMany: "Bildirimler en fazla {{max}} cihazda açık olabilir. Önce kullanmadığınız bir cihazda kapatın.",
  obstacles: {
    insecure: {
      title: "Güvenli bağlantı gerekiyor",
      text: "Bildirimler yalnızca https ile başlayan adreslerde çalışır. Paneli sitenizin https adresinden açın.",
    },
    needsInstall: {
      title: "Önce paneli ana ekrana ekleyin",
      text: "iPhone ve iPad'de (iOS 16.4 ve sonrası) Paylaş menüsünden “Ana Ekrana Ekle”yi seçin. Paneli ana ekrandaki simgesinden açıp giriş yapın ve bu sayfaya dönün.",
    },
    unsupported: {
      title: "Bu tarayıcı bildirimleri desteklemiyor",
      text: "Paneli güncel bir Chrome, Safari, Firefox veya Edge ile, gizli olmayan bir pencerede açın.",
    },
    denied: {
      title: "Bildirim izni kapalı",
      text: "Tarayıcının site ayarlarından veya telefonun bildirim ayarlarından izin verin, sonra bu sayfayı yenileyin.",
    },
    noScript: {
      title: "JavaScript gerekiyor",
      text: "Bu cihazda bildirimleri açmak için tarayıcınızda JavaScript'i etkinleştirin.",
    },
  },
  test: {
    title: "Deneme bildirimi",
    body: "Bildirimler bu cihaza ulaşıyor.",
    sent: "Deneme bildirimi gönderildi. Görünmezse cihazın bildirim ve Rahatsız Etme ayarlarına bakın.",
    gone: "Bu cihazın bildirim kaydı artık geçerli değil. Bildirimleri o cihazda yeniden açın.",
    refused: "Bildirim hizmeti gönderimi kabul etmedi. Bildirimleri kapatıp o cihazda yeniden açın.",
    unreachable: "Bildirim hizmetine ulaşılamadı. Biraz sonra yeniden deneyin.",
    tooOften: "Çok sık denediniz. Bir dakika sonra yeniden deneyin.",
  },
} as const;
