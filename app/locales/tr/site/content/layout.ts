export const layout = {
  // What a site shows until its owner has written their own, so none of it may claim anything.
  defaults: {
    brand: "Mobilya Kataloğu",
    heroTitle: "Mekânınıza yakışan mobilyalar",
    heroText: "Aradığınız ürünleri kataloğumuzda inceleyin.",
  },
  footer: {
    quickLinks: "Hızlı Bağlantılar",
    rights: "© {{brand}}. Tüm hakları saklıdır.",
    admin: "Yönetim paneli girişi",
  },
  nav: { campaigns: "Kampanyalar", blog: "Blog", about: "Hakkımızda", contact: "İletişim" },
  projects: {
    title: "Projeler",
    one: "Proje",
    text: "Mobilyalarımızla döşenen mekânlar.",
    all: "Tüm projeler",
    others: "Diğer projeler",
    used: "Kullanılan ürünler",
    usedIn: "Kullanıldığı projeler",
    similar: "Benzer bir mekân mı kuruyorsunuz?",
    similarText: "Bu ürünleri sepetinize ekleyin, adetleri yazın ve teklif isteyin.",
  },
  share: {
    on: "{{name}} ile paylaş",
    copy: "Bağlantıyı kopyala",
    copied: "Kopyalandı",
    device: "Diğer uygulamalarla paylaş",
  },
  slider: {
    label: "Vitrin görselleri",
    previous: "Önceki görsel",
    next: "Sonraki görsel",
    show: "{{number}}. görsel",
    pause: "Durdur",
    play: "Oynat",
    defaultLink: "İncele",
    empty: "Henüz aktif slide bulunmuyor",
  },
  notFound: {
    text: "Aradığınız sayfa taşınmış veya kaldırılmış olabilir. Ürünlerde arama yapabilir ya da aşağıdaki sayfalardan devam edebilirsiniz.",
    back: "Geri Dön",
    popular: "Popüler sayfalar",
    chat: "WhatsApp'tan yazın",
  },
} as const;
