export const backups = {
  nav: "Yedekler",
  text: "Sitenizin yedeğini indirin, otomatik kopyaları görün",
  never: "Henüz alınmadı",
  restoring:
    "Geri yükleme panelden değil, sunucuda, site durdurulduktan sonra Vitrin'in klasöründe “npx vitrin restore YEDEK-DOSYASI --force” komutuyla yapılır. Docker veya paket kurulumunda komut farklıdır. Geri yüklemek için siteyi kuran kişiye başvurun.",
  full: {
    title: "Tam Yedek",
    text: "Tüm kayıtlar, fotoğraflar ve videolar tek dosyada",
    last: "Son tam yedek",
    overdue: "Yedek zamanı geldi",
    advice:
      "Sunucu arızalanırsa siteniz bu dosyayla yeniden kurulur. Ayda en az bir kez indirin. Müşterilerinizin kişisel verilerini içerdiği için güvenli bir yerde saklayın.",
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
