export const forms = {
  selection: {
    row: "Seç",
    all: "Tümünü seç",
    wholeList: "Bütün sayfalardaki {{total}} kaydı seç",
    changed: "Liste bu arada değişti; hiçbir işlem yapılmadı. Seçiminizi yeniden yapın.",
    count: "{{total}} seçili",
    actions: "Seçilenler",
  },
  choices: {
    search: "Listede ara",
    searchCategory: "Kategori ara",
    none: "Aramanıza uyan bir seçenek yok.",
    more: "{{total}} seçenekten ilk {{shown}} tanesi gösteriliyor. Diğerlerini adıyla arayın.",
    andMore: "{{names}} ve {{more}} tane daha",
  },
  productSearch: {
    placeholder: "Ad, kod veya kategori",
    found: "{{total}} ürün bulundu.",
    foundMore: "{{total}} üründen ilk {{shown}} tanesi gösteriliyor.",
  },
  form: {
    required: "Lütfen zorunlu alanları doldurun.",
    discard: "Kaydetmediğiniz değişiklikler kaybolacak. Devam edilsin mi?",
    unreachable: "Sunucuya ulaşılamadı. Yazdıklarınız duruyor; bağlantınızı kontrol edip yeniden kaydedin.",
    roleChanged:
      "Bu değişikliği yapma yetkiniz olmadığı için kaydedilemedi; rolünüz değişmiş olabilir. Yazdıklarınız duruyor. Bir yönetici yetki verince yeniden kaydedin.",
    afterSignIn: "Oturumunuz sona erdiği için kaydedilemedi. Yazdıklarınız duruyor; şimdi yeniden kaydedin.",
    unsaved: "Yazdıklarınız kaydedilemedi; buradan kopyalayabilirsiniz",
    invalid: "Kaydedilemedi. Lütfen işaretli alanları düzeltin.",
  },
  rules: {
    badPhone:
      "Numara okunamadı. Alan koduyla tek bir numara yazın (0532 000 00 00 gibi); yurt dışı numarasına + ile başlayın.",
    required: "Bu alan zorunludur.",
    tooLong: "En fazla {{max}} karakter olabilir.",
    overgrown:
      "Bu metin çok büyük bir sayfaya dönüşüyor. Tekrarlanan uzun bağlantıları, boş tablo hücrelerini ya da iç içe alıntı ve listeleri azaltın.",
    itemTooLong: "Her biri en fazla {{max}} karakter olabilir.",
    badLink:
      "Bağlantı https://, http://, mailto: veya tel: ile, sitenizdeki bir sayfaysa / ile başlamalı ve boşluk içermemelidir.",
    badWebAddress: "Adres https:// veya http:// ile başlamalı ve boşluk içermemelidir.",
    badSlug: "Slug en az bir harf veya rakam içermelidir.",
    tooSmall: "En az {{min}} olmalıdır.",
    tooBig: "En fazla {{max}} olabilir.",
  },
  numbers: {
    notNumber: "“{{text}}” sayı olarak okunamadı.",
    negative: "Sıfırdan küçük olamaz.",
    ambiguous:
      "“{{text}}” iki türlü okunabiliyor. Binlikleri ayırmadan ve virgülden sonra en fazla iki basamakla yazın (2750 veya 2,75 gibi).",
    tooPrecise: "“{{text}}”: Virgülden sonra en fazla iki basamak olabilir.",
    notWhole: "“{{text}}” tam sayı değil.",
    otherCurrency: "“{{text}}” başka bir para biriminde. Tutarı buradaki para birimiyle yazın.",
  },
  disk: {
    full: "Sunucunun diski dolu olduğu için işlem tamamlanamadı. Diskte yer açıldıktan sonra yeniden deneyin.",
    unwritable:
      "Sunucunun diskine yazılamadığı için işlem tamamlanamadı. Disk salt okunur veya arızalı olabilir; barındırma firmanıza bildirip yeniden deneyin.",
  },
  conflict: {
    summary:
      "Siz düzenlerken bu kayıt başka biri tarafından değiştirildi. Yazdıklarınız duruyor, ancak henüz kaydedilmedi; gözden geçirip yeniden kaydedin.",
    taken: "Şu alanlar güncel değerleriyle yenilendi: {{fields}}.",
    contested: "Şu alanları siz de değiştirdiniz; kaydederseniz sizin yazdığınız geçerli olur: {{fields}}.",
    deleted: "Bu kayıt artık yok; başka biri tarafından silinmiş olabilir.",
  },
  confirmDelete: { warning: "Bu işlem geri alınamaz.", yes: "Evet, Sil", deleting: "Siliniyor..." },
  seo: {
    metaTitle: "SEO başlığı",
    metaDescription: "SEO açıklaması",
    title: "SEO bilgileri",
    hint: "Arama motorlarında görünür. Boş bırakırsanız ad ve açıklama kullanılır.",
    atMost: "En fazla {{max}} karakter.",
    automatic: "Otomatik",
  },
  tags: {
    enterHint: "Etiketi yazıp Enter'a basın.",
    commaHint: "Virgülle ayırarak en fazla {{max}} etiket yazın.",
    duplicate: "Bu etiket zaten ekli.",
    limit: "Maksimum {{max}} etiket ekleyebilirsiniz.",
    remove: "Etiketi kaldır: {{tag}}",
  },
  images: {
    dropHint: "Buraya sürükleyin veya seçmek için tıklayın",
    manyHint: "PNG, JPG, HEIC, GIF veya WebP · en fazla {{max}} görsel, her biri {{megabytes}} MB'a kadar",
    oneHint: "PNG, JPG, HEIC, GIF veya WebP · {{megabytes}} MB'a kadar",
    cover: "Kapak",
    up: "{{number}}. görseli yukarı taşı",
    down: "{{number}}. görseli aşağı taşı",
    remove: "{{number}}. görseli kaldır",
    tooMany: "En fazla {{max}} görsel yükleyebilirsiniz.",
    tooLarge: "Dosya boyutu {{megabytes}}MB'dan küçük olmalıdır.",
    tooManyPixels:
      "Görselin çözünürlüğü çok yüksek. Küçültüp yeniden deneyin; uzun kenarının 2560 piksel olması yeterlidir.",
    folder: {
      empty: "Bu klasörde görsel bulunamadı.",
      unreadable: "Klasör okunamadı. Klasörü açın, görselleri seçip buraya sürükleyin.",
      tooLarge: "Bir seferde en fazla {{max}} görsel bırakabilirsiniz. Klasörü birkaç parçada yükleyin.",
    },
    notImage: "Sadece görsel dosyaları yükleyebilirsiniz.",
    notSlideImage: "Sadece görsel dosyaları yükleyebilirsiniz (JPEG, PNG, WebP, GIF)",
    unsupported: "Sadece JPEG, PNG, WebP ve GIF dosyaları desteklenmektedir.",
    empty: "Dosya boş. Doğru dosyayı seçtiğinizden emin olun.",
    damaged: "Görsel açılamadı; dosya bozuk veya yarım kalmış olabilir. Başka bir kopyasını deneyin.",
    gone: "Görsellerden biri artık bulunamıyor. Lütfen yeniden yükleyin.",
    signedOut: "Oturumunuz sona erdi. Yeni bir sekmede giriş yapıp görseli yeniden seçin.",
    failed: {
      photo: "Görseller yüklenirken hata oluştu.",
      image: "Görsel yüklenirken hata oluştu.",
      slide: "Görsel yükleme sırasında bir hata oluştu. Lütfen tekrar deneyin.",
    },
  },
} as const;
