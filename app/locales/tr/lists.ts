export const lists = {
  intro:
    "Her projeniz için ayrı bir liste tutun; üyelik gerekmez. Sepete eklediğiniz ürünler açık olan listeye girer.",
  keeping:
    "Adı olan bir liste, son kullanımından sonra bir yıl saklanır ve teklif istediğinizde boşalmaz. Listelerinizi bu tarayıcı hatırlar; çerezleri silerseniz onlara yalnızca özel bağlantılarıyla ulaşabilirsiniz.",
  active: "Açık liste",
  size: "{{total}} kalem",
  areas: "{{total}} alan",
  keptUntil: "{{date}} tarihine kadar saklanır",
  open: "Listeyi Aç",
  name: "Liste adı",
  placeholder: "Örneğin Bodrum Oteli",
  saveAs: "Adıyla Kaydet",
  rename: "Adını değiştir",
  create: "Yeni Liste",
  createText: "Boş bir listeyle başlarsınız. Şimdiki sepetiniz bu sayfada durur.",
  newName: "Yeni listenin adı",
  start: "Listeyi Başlat",
  link: {
    title: "Başka cihazda aç",
    address: "Listenin özel bağlantısı",
    text: "Bu özel bağlantı listenin kendisini açar: Bir cihazda yapılan değişiklik diğerinde de görünür. Bağlantıyı alan herkes listeyi değiştirebilir ve silebilir; öteki listelerinizi göremez.",
    copyInstead:
      "Listeyi yalnızca göstermek için sepetteki “Bağlantıyla Paylaş” düğmesini kullanın; o, listenin o anki kopyasını verir.",
    renew: "Bağlantıyı Yenile",
    renewText: "Yenilerseniz eski bağlantı çalışmaz ve liste öteki cihazlardan kalkar.",
  },
  remove: {
    title: "Sil",
    text: "Liste bütün cihazlardan silinir. Bu işlem geri alınamaz; gönderdiğiniz teklif talepleri etkilenmez.",
    basketText: "Bu sepetteki ürünler silinir. Bu işlem geri alınamaz.",
    confirm: "Evet, Sil",
    forget: "Yalnızca Bu Cihazdan Kaldır",
  },
  done: {
    name: "Liste “{{name}}” adıyla kaydedildi.",
    create: "“{{name}}” listesi açıldı. Eklediğiniz ürünler bu listeye girecek.",
    open: "“{{name}}” açıldı.",
    basketKept: "Önceki sepetiniz Listelerim sayfasında duruyor.",
    renew: "Bağlantı yenilendi; eskisi artık çalışmıyor.",
    delete: "“{{name}}” silindi.",
    forget: "“{{name}}” bu cihazdan kaldırıldı. Özel bağlantısıyla yeniden açabilirsiniz.",
  },
  rules: {
    noName: "Listeye bir ad verin.",
    longName: "Liste adı en fazla {{max}} karakter olmalıdır.",
    taken: "“{{name}}” adında bir listeniz zaten var; başka bir ad yazın.",
    full: "Bir tarayıcıda en fazla {{max}} liste tutulabilir. Yenisi için önce Listelerim sayfasından birini silin.",
    busy: "Kullandığınız ağdan bugün çok fazla liste açıldı. Lütfen {{hours}} saat sonra yeniden deneyin.",
    gone: "Bu liste silinmiş veya bağlantısı yenilenmiş.",
    notCreator: "Bağlantı yalnızca listenin oluşturulduğu tarayıcıda yenilenebilir.",
    otherList:
      "Başka bir sekmede liste değiştirmişsiniz; son işleminiz uygulanmadı. Şu anda açık olan listeyi görüyorsunuz.",
  },
  invitation: {
    title: "Özel Liste",
    text: "Bu bir kopya değil, listenin kendisidir: Açtıktan sonra yaptığınız değişiklikler öteki cihazlarda da görünür.",
    safe: "Bu cihazdaki sepetiniz silinmez; Listelerim sayfasında durur.",
    open: "Bu Cihazda Aç",
    empty: "Bu listede henüz ürün yok.",
    goneText:
      "Bağlantı eksik kopyalanmış veya yenilenmiş, liste silinmiş ya da bir yıldır kullanılmamış olabilir.",
  },
} as const;
