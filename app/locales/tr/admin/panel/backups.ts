export const backups = {
  nav: "Yedekler",
  text: "Sitenizi sunucunun dışına yedekleyin, kopyaları görün",
  never: "Henüz alınmadı",
  restoring:
    "Geri yükleme panelden değil, sunucuda, site durdurulduktan sonra Vitrin'in klasöründe “npx vitrin restore YEDEK-DOSYASI --force” komutuyla yapılır. Docker veya paket kurulumunda komut farklıdır. Geri yüklemek için siteyi kuran kişiye başvurun.",
  full: {
    title: "Tam Yedek",
    text: "Tüm kayıtlar, fotoğraflar ve videolar tek dosyada",
    last: "Son tam yedek",
    overdue: "Yedek zamanı geldi",
    advice:
      "Sunucu arızalanırsa siteniz bu dosyayla yeniden kurulur. Uzak yedek kullanmıyorsanız ayda en az bir kez indirin. Müşterilerinizin kişisel verilerini içerdiği için güvenli bir yerde saklayın.",
    download: "Tam Yedeği İndir",
    failed:
      "Yedek hazırlanamadı. Sunucunun diski dolmuş olabilir; barındırma firmanızdan ek alan isteyip yeniden deneyin.",
  },
  snapshots: {
    title: "Otomatik Kopyalar",
    text: "Her gün ve sürüm yükseltmelerinden önce alınır; son {{days}} günlük kopya saklanır",
    last: "Son kopya",
    advice:
      "Yanlış bir değişikliği geri almaya yarar. Yalnızca veritabanını içerir ve aynı sunucuda durur; tam yedeğin yerini tutmaz.",
    list: "Saklanan kopyalar",
    daily: "Günlük kopya",
    upgrade: "Sürüm yükseltmeden önce",
    size: "{{megabytes}} MB",
  },
} as const;

export const offsite = {
  title: "Uzak Yedek",
  text: "Sunucunun dışında, şifreli ve kendiliğinden",
  pitch:
    "Kayıtlarınız ve fotoğraflarınız, değişiklik olan her saat şifrelenip bir bulut deposuna gönderilir. Sunucunuz tamamen kaybolsa bile siteniz geri gelir. Vitrin, yedeği her hafta geri yükleyerek dener.",
  connect: "Uzak Yedeği Kur",
  formTitle: "Yedek Deposu",
  formText:
    "Backblaze B2, Cloudflare R2, Hetzner veya Amazon S3 gibi S3 uyumlu bir hizmette herkese kapalı bir kova (bucket) açın. Bu kovada okuma, yazma ve silme izni olan bir anahtar oluşturup bilgilerini yazın.",
  editText:
    "Anahtarları yeniden yazdığınızda yeni bir kurtarma sayfası alırsınız. Depodaki yedekleriniz silinmez.",
  fields: {
    endpoint: "Depo adresi (endpoint)",
    bucket: "Kova adı (bucket)",
    region: "Bölge (region)",
    access_key: "Erişim anahtarı (access key ID)",
    secret_key: "Gizli anahtar (secret key)",
  },
  regionHint: "Çoğu hizmette boş kalabilir.",
  badEndpoint: "Yalnızca sunucunun adresini yazın; kova adını aşağıdaki kutuya yazın.",
  badBucket: "Kova adı en az 3 karakterdir; Türkçe harf, boşluk ve eğik çizgi içermez.",
  badRegion: "Bölgeyi hizmetin gösterdiği gibi yazın; örneğin eu-central-1.",
  badKey: "Anahtarda boşluk veya beklenmeyen bir karakter var. Yeniden kopyalayıp yapıştırın.",
  connected: "Depo çalışıyor. Şimdi kurtarma sayfasını yazdırın.",
  place: "Depo",
  sent: "Son yedek",
  proven: "Son doğrulanan yedek",
  run: "Şimdi Yedekle ve Dene",
  running: "Yedek alınıyor ve deneniyor. Bu sayfadan ayrılabilirsiniz.",
  remove: "Uzak Yedeği Kapat",
  removeQuestion: "Deponun anahtarları siteden silinsin ve yedekleme dursun mu?",
  removeEffect: "Depodaki yedekler silinmez; kurtarma sayfasıyla geri yüklenebilir.",
  removed: "Uzak yedek kapatıldı.",
  failed: "Uzak yedekleme çalışmıyor",
  alertText: "Siteniz açık. Sorun giderilene kadar bu uyarıyı her gün alacaksınız.",
  causes: {
    noRestic:
      "Uzak yedek için sunucuda restic programı gerekir. Vitrin'in Docker imajında hazırdır; Debian ve Ubuntu'da “sudo apt install restic” komutuyla kurulur.",
    keys: "Depo, anahtarları kabul etmedi. İki anahtarı, bölgeyi ve anahtarın bu kovadaki izinlerini kontrol edin.",
    bucket: "Kova bulunamadı veya açılamadı. Adını ve bölgesini kontrol edin.",
    unreachable: "Depoya ulaşılamıyor. Adres yanlış ya da hizmet geçici olarak kapalı olabilir.",
    password: "Depodaki yedekler kayıtlı şifreyle açılmıyor. Uzak yedeği kapatıp yeniden kurun.",
    gone: "Yedekler depoda bulunamadı; silinmiş olabilir. Düzenle düğmesiyle depoyu yeniden kaydedin.",
    locked: "Depo, yarıda kalan bir işlem yüzünden kilitli. Kilit yarım saat içinde kendiliğinden kalkar.",
    space:
      "Sunucunun diskinde yeterli yer yok. Yedeği denemek için sitenin boyutu kadar boş alan gerekir; barındırma firmanızdan ek alan isteyin.",
    damaged:
      "Son yedek geri yüklendi, ancak eksik veya bozuk çıktı. Sunucudaki dosyalar zarar görmüş olabilir; eski yedekleriniz korunuyor.",
    moved:
      "Bu site başka bir yerden kopyalanmış veya taşınmış. Asıl sitenin yedeklerine zarar vermemek için yedekleme durdu. Asıl site artık burasıysa Düzenle düğmesiyle anahtarları yeniden yazın.",
    other: "Beklenmeyen bir hata oluştu. Sürerse teknik ayrıntıyı depo hizmetinize iletin.",
  },
  sheet: {
    title: "Kurtarma Sayfası",
    pending: "Kurtarma sayfası henüz yazdırılmadı",
    open: "Kurtarma sayfasını aç",
    again:
      "Sayfayı yalnızca depoyu kaydeden yönetici görebilir. Yenisini almak için depoyu yeniden kaydedin.",
    warning: "Bu sayfa olmadan yedekleriniz açılamaz",
    warningText:
      "Yazdırıp kasa gibi güvenli bir yerde saklayın; onayladıktan sonra bir daha gösterilmez. Sayfayı ele geçiren, müşteri bilgileriniz dahil tüm yedekleri okuyabilir.",
    howTo: "Sunucu kaybolursa",
    install: "Yeni sunucuya Vitrin'i kurun, ancak henüz başlatmayın.",
    file: "Vitrin'in deploy/transfer klasöründe kurtarma.env adlı bir dosya oluşturup şu satırları yazın:",
    command: "deploy klasöründe şu komutları çalıştırın:",
    withoutDocker: "Docker kullanmıyorsanız dosyayı Vitrin'in klasörüne koyup orada şunu çalıştırın:",
    after:
      "kurtarma.env dosyasını silin. Panele girip Yedekler sayfasında depoyu yeniden kaydedin ve yeni kurtarma sayfasını yazdırın.",
    print: "Yazdır",
    kept: "Yazdırdım, Sakladım",
    confirmed: "Kurtarma sayfası bir daha gösterilmeyecek.",
  },
} as const;
