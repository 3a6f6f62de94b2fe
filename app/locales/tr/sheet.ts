import { customerSheet } from "./customer-sheet";
import { pastedList } from "./list-reading";

/** The product sheet. Only the server loads these texts. */
export const sheet = {
  customers: customerSheet,
  pastedList,
  columns: {
    code: "Ürün Kodu",
    name: "Ürün Adı",
    category: "Kategori",
    priceKurus: "Fiyat",
    discountPriceKurus: "İndirimli Fiyat",
    priceHidden: "Fiyat Gizli",
    vatPercent: "KDV",
    stock: "Stok",
    minQuantity: "Minimum Adet",
    leadTimeDays: "Teslim Süresi",
    active: "Durum",
    description: "Açıklama",
    material: "Malzeme",
    tags: "Etiketler",
    finishes: "Renkler",
    images: "Görseller",
    features: "Özellikler",
    widthCm: "Genişlik",
    depthCm: "Derinlik",
    heightCm: "Yükseklik",
    seatHeightCm: "Oturma Yüksekliği",
    weightKg: "Ağırlık",
    stackable: "İstiflenebilir",
    outdoor: "Dış Mekân",
    parentCode: "Ana Ürün Kodu",
    options: "Varyant",
    quantityBreaks: "Adet İndirimi",
    costKurus: "Maliyet",
    otherCategories: "Diğer Kategoriler",
    collection: "Seri",
    documents: "Belgeler",
    currency: "Para Birimi",
    oldAddresses: "Eski Adres",
    nameEn: "Ürün Adı (EN)",
    descriptionEn: "Açıklama (EN)",
    materialEn: "Malzeme (EN)",
    tagsEn: "Etiketler (EN)",
    featuresEn: "Özellikler (EN)",
    specifications: "Özellik",
    parentCategory: "Ana Kategori",
    subcategory: "Alt Kategori",
    vatIncluded: "KDV Dahil mi?",
    translation: "Adların İngilizcesi (EN)",
    axis: "Seçenek (ölçü gibi)",
    variantPrice: "Varyant Fiyatı",
  },
  untitled: "{{number}}. sütun",
  places: {
    row: "Satır {{row}}",
    sheet: "“{{name}}” sayfası",
    sheetName: "Sayfanın adı",
    textBox: "Metin kutusu",
    comment: "Hücre notu",
    margin: "Üst bilgi veya alt bilgi",
  },
  vat: {
    partly:
      "{{place}}: “{{text}}” yazıyor; bu, listenin yalnızca bir bölümü için olabilir. Yanıtınız bütün satırlara uygulanır. Fiyatların bir kısmı KDV dahilse o satırları ayrı aktarın veya Evet/Hayır yazan bir “KDV Dahil” sütunu ekleyin.",
    otherRate:
      "Dosyaya göre fiyata %{{stated}} KDV dahil, ancak bu ürünün KDV oranı %{{own}}. Dosyaya “KDV Oranı” sütunu ekleyin veya Ayarlar'daki varsayılan oranı düzeltin.",
    said: "Dosyada “{{text}}” yazıyor.",
    shop: "Mağazanın dosyasında fiyatlara KDV'nin dahil olup olmadığı yazmıyor.",
    blankFlags:
      "“{{title}}” sütunu bazı satırlarda boş; o satırların fiyatına KDV'nin dahil olup olmadığı belli değil.",
    unclearColumn: "“{{title}}” sütunu fiyatlara KDV'nin dahil olduğunu belirtiyor olabilir.",
    hiddenColumn: "Gizli “{{title}}” sütunu okunmadı; fiyatlara KDV'nin dahil olduğunu belirtiyor olabilir.",
    addFlag: "Fiyatlara KDV dahilse --prices gross, değilse --prices net seçeneğini ekleyin.",
  },
  // Other titles that import accepts for each column, separated by commas.
  otherTitles: {
    oldAddresses: "Eski Adresler, Eski URL, Eski Link",
    code: "Kod, Kodu, Stok Kodu, Model Kodu, Ürün No, SKU, Stok Kodu (SKU)",
    name: "Ad, Adı, Ürün, Ürün İsmi, İsim, Stok Adı, Model Adı",
    category: "Kategori Adı, Kategorisi, Ürün Kategorisi, Grup, Ürün Grubu",
    priceKurus: "Fiyatı, Birim Fiyat, Birim Fiyatı, Liste Fiyatı, Satış Fiyatı, Ürün Fiyatı",
    discountPriceKurus: "İndirimli Fiyatı, İskontolu Fiyat, Kampanyalı Fiyat",
    priceHidden: "Fiyatı Gizle, Gizli Fiyat",
    vatPercent: "KDV Oranı",
    stock: "Stok Adedi, Stok Adet, Stok Miktarı",
    minQuantity:
      "Min. Adet, Min. Miktar, Min. Sipariş, Min. Sipariş Adet, Min. Sipariş Adedi, Min. Sipariş Miktarı, Min. Sip., Min. Sip. Adedi, Minimum Miktar, Minimum Sipariş, Minimum Sipariş Adet, Minimum Sipariş Adedi, Minimum Sipariş Miktarı, En Az Adet, En Az Sipariş, Asgari Adet, Asgari Sipariş, Asgari Sipariş Adedi, Asgari Sipariş Miktarı, MOQ",
    leadTimeDays: "Teslimat Süresi, Termin, Termin Süresi",
    active: "Aktif, Durumu",
    description: "Ürün Açıklaması, Açıklaması",
    material: "Malzemeler, Materyal",
    tags: "Etiket",
    finishes: "Renk, Renk Seçenekleri",
    images: "Görsel, Resim, Resimler, Fotoğraf, Fotoğraflar",
    features: "Özellik",
    widthCm: "En",
    depthCm: "Derinliği",
    heightCm: "Yüksekliği",
    seatHeightCm: "Oturak Yüksekliği, Oturum Yüksekliği",
    weightKg: "Ağırlığı",
    stackable: "İstiflenir",
    outdoor: "Dış Mekâna Uygun",
    parentCode: "Üst Ürün Kodu",
    options: "Varyantı",
    quantityBreaks: "Adet İndirimleri, Miktar İndirimi",
    costKurus: "Maliyeti",
    otherCategories: "Diğer Kategori, Ek Kategoriler",
    collection: "Seri Adı, Serisi, Ürün Serisi, Koleksiyon, Koleksiyon Adı",
    documents: "Belge Dosyaları, Dokümanlar",
    currency: "Döviz, Döviz Cinsi, Döviz Türü, Currency",
    nameEn: "İngilizce Ad, İngilizce Adı, İngilizce Ürün Adı",
    descriptionEn: "İngilizce Açıklama",
    materialEn: "İngilizce Malzeme",
    tagsEn: "İngilizce Etiketler",
    featuresEn: "İngilizce Özellikler",
    parentCategory: "Üst Kategori, Ana Grup",
    subcategory: "Alt Kategorisi, Alt Grup",
  },
  yesNo: {
    true: "Evet",
    false: "Hayır",
    trueWords: "Evet, E, Var, X, 1, Doğru, True, Yes",
    falseWords: "Hayır, H, Yok, 0, Yanlış, False, No",
  },
  status: {
    true: "Aktif",
    false: "Pasif",
    trueWords: "Aktif, Evet, 1, Doğru, True",
    falseWords: "Pasif, Hayır, 0, Yanlış, False",
  },
  cellProblem: "Satır {{row}}, {{column}} sütunu: {{message}}",
  rowProblem: "Satır {{row}}: {{message}}",
  file: {
    empty: "Dosya boş. Doğru dosyayı seçtiğinizden emin olun.",
    oldExcel:
      "Bu dosya eski Excel (.xls) biçiminde. Excel'de Dosya > Farklı Kaydet'i açıp “Excel Çalışma Kitabı (.xlsx)” veya “CSV UTF-8” türünde kaydedin.",
    password:
      "Bu dosya parolayla korunuyor. Excel'de Dosya > Bilgi > Çalışma Kitabını Koru > Parola ile Şifrele'den parolayı silip .xlsx olarak yeniden kaydedin.",
    openDocument:
      "Bu dosya OpenDocument (.ods) biçiminde. LibreOffice'te Dosya > Farklı Kaydet'i açıp Excel (.xlsx) türünde kaydedin.",
    numbers: "Bu bir Numbers dosyası. Numbers'ta Dosya > Dışa Aktar > Excel'i seçip .xlsx olarak kaydedin.",
    pdf: "PDF dosyaları aktarılamaz. Listenin hazırlandığı Excel dosyasını .xlsx veya “CSV UTF-8” türünde kaydedin.",
    webPage:
      "Bu dosya, uzantısı ne olursa olsun, bir web sayfası veya XML belgesi. Excel'de açıp “Excel Çalışma Kitabı (.xlsx)” veya “CSV UTF-8” türünde kaydedin.",
    wrongType:
      "Bu dosya XLSX veya CSV değil. Listenizi Excel'de açıp .xlsx veya “CSV UTF-8” türünde kaydedin.",
    damaged: "Dosya bozuk veya eksik kopyalanmış. Excel'de açıp .xlsx olarak yeniden kaydedin.",
    severalSheets:
      "Birden fazla sayfada ürün listesi var: {{names}}. Aktarılacak sayfayı seçin veya onu ayrı bir dosya olarak kaydedin.",
    noSuchSheet: "Dosyada “{{name}}” adlı bir sayfa yok. Sayfalar: {{names}}.",
    encoding:
      "Dosyadaki Türkçe harfler okunamıyor. Harflerin doğru göründüğü bir kopyayı “CSV UTF-8” türünde kaydedin.",
    noHeader: "Başlık satırı bulunamadı. Listede “Ürün Kodu” veya “Ürün Adı” başlıklı bir sütun olmalı.",
    noVisibleHeader:
      "Görünen sütunlar arasında “Ürün Kodu” veya “Ürün Adı” yok. Gizli sütunlar, siz seçmedikçe okunmaz.",
    noProducts: "Başlık satırının altında ürün bulunamadı.",
    foreignCurrency:
      "{{place}}: “{{text}}” yazıyor. Fiyatların hangi para biriminde olduğu anlaşılamadı. Bir “Para Birimi” sütunu ekleyip her satıra TRY, EUR, USD veya GBP yazın; yazı fiyatlarla ilgili değilse onu silin.",
  },
  limits: {
    bytes:
      "Dosya en fazla {{max}} MB olabilir. İçindeki resimleri sıkıştırın veya listeyi birkaç dosyaya bölün.",
    textBytes: "Bir CSV dosyası en fazla {{max}} MB olabilir. Listeyi birkaç dosyaya bölün.",
    pictureBytes: "Dosyadaki resimler toplam {{max}} MB'ı aşıyor. Listeyi birkaç dosyaya bölün.",
    pictures: "Bir sayfada en fazla {{max}} resim olabilir. Listeyi birkaç dosyaya bölün.",
    parts: "Çalışma kitabında {{max}} taneden fazla resim ve sayfa var. Listeyi birkaç dosyaya bölün.",
    unpackedBytes:
      "Çalışma kitabının açılmış boyutu {{max}} MB'ı aşıyor. Yalnızca ürün listesini yeni bir dosyaya kopyalayın.",
    rows: "Bir dosyada en fazla {{max}} satır olabilir. Listeyi birkaç dosyaya bölün.",
    cells: "Bir dosyada en fazla {{max}} dolu hücre olabilir. Gereksiz sütunları silin veya listeyi bölün.",
    columns: "Bir dosyada en fazla {{max}} sütun olabilir. Gereksiz sütunları silin.",
  },
  notes: {
    rows: "{{note}} Satır: {{rows}}.",
    manyRows: "{{note}} Satır: {{rows}} ve {{others}} satır daha.",
    sizes:
      "“{{title}}” sütunu okunmadı. Ölçüleri aktarmak için başlığı “Ölçü (GxDxY)” yapıp her hücreye santimetre olarak 45x52x82 gibi üç sayı yazın veya ayrı Genişlik, Derinlik ve Yükseklik sütunları kullanın.",
    otherSheets: "Yalnızca “{{name}}” sayfası okundu. Okunmayan sayfalar: {{names}}.",
    costs:
      "Maliyet sütunu okunmadı; kayıtlı maliyetler değişmez. Maliyetler yalnızca bir Yönetici'nin yüklediği dosyadan aktarılır.",
    hiddenColumns: "Gizli sütunlar okunmadı: {{titles}}.",
    currency:
      "Dosyada para birimi yazmıyor. Yeni ürünlerin fiyatları Türk lirası olarak okundu; vergi sınıfları aktarılmadı.",
    listCurrency: "{{place}}: “{{text}}” yazdığı için fiyatlar {{currency}} olarak okundu.",
  },
  rowNotes: {
    currencyAlone: "Fiyatı yazılmayan ürünlerin para birimi değiştirilmedi.",
    costConverted: "Başka para birimindeki maliyetler, liste kuruyla ürünün para birimine çevrildi.",
    rounded: "İkiden fazla ondalık basamağı olan fiyatlar kuruşa yuvarlandı.",
    hiddenRows: "Gizlenmiş veya filtrelenmiş satırlar da okundu.",
    images: "Web adresindeki görseller indirilmez; fotoğrafları ayrıca yükleyin.",
    mergedCodes: "Fiyatı aynı olan renkler birleştirildi: Stokları toplandı, ayrı kodları aktarılmadı.",
    sharedCodes: "Kodu başka bir ürün veya varyantla aynı olan varyantlara yeni kod verildi.",
    damagedCodes: "Excel'in sayıya çevirip bozduğu varyant kodları ve barkodlar aktarılmadı.",
    sharedStock: "Birkaç varyantın ortak kullandığı stok bölünemez; bu varyantlarda stok takip edilmez.",
    storedApart: "Aynı adlı satırlar ayrı ürünler olarak kayıtlı olduğu için birleştirilmedi.",
    unpricedVariant: "Fiyatı olmayan varyantlar atlandı.",
    scheduledSale: "Başlangıç veya bitiş tarihi olan indirimler aktarılmadı; normal fiyat alındı.",
    categories: "Sınırdan fazla kategorisi olan ürünlerin yalnızca ilk kategorileri alındı.",
    deepCategories:
      "Üç düzeyden derin kategorilerin son düzeyleri, “Oturma / Sandalyeler” gibi tek bir adda birleştirildi.",
    flatCategory:
      "Sitede aynı adla zaten bulunan kategoriler, adresleri ve kampanyalarıyla yerinde bırakıldı. Bunları Kategoriler sayfasında bir üst kategorinin altına taşıyabilirsiniz.",
    splitCategory:
      "Sitede tek bir kategoride duran ürünler, mağazadaki aynı adlı alt kategorilere ayrıldı. Boşalan kategoriyi silebilirsiniz; kampanyası varsa yeni kategorileri kampanyaya ekleyin.",
    hiddenAttributes: "Mağazada ziyaretçilerden gizlenen nitelikler aktarılmadı.",
    unfitAttributes:
      "Teknik özelliğin türüne veya sınırlarına uymayan nitelikler, ürünün Özellikler listesine yazıldı.",
    varyingSpecification: "Varyanttan varyanta değişen değerler teknik özellik olarak alınmadı.",
    sheetCategory: "Listede kategori yazmadığı için yeni ürünler, sayfanın adını taşıyan kategoriye kondu.",
    noCategory: "Kategorisi olmayan yeni ürünler “Genel” kategorisine kondu.",
    noPrice: "Fiyatı olmayan yeni ürünlerin fiyatı gizlendi.",
    hiddenProduct: "Mağazanın kataloğunda gizlenen ürünler pasif yapıldı.",
    untracked: "Mağazada stoku takip edilmeyen ürünlerin adedi aktarılmadı.",
    shortened: "Sınırı aşan açıklamalar, etiketler veya özellikler kısaltıldı.",
    grouped: "Ürün grupları atlandı; içlerindeki ürünler kendi satırlarından aktarılır.",
    orphan: "Ana ürünü dosyada olmayan varyantlar atlandı.",
    deleted: "Mağazada silinmiş olan ürünler atlandı.",
    unlistedFinish: "Renkler sütununda olmayan bir renge bağlı görseller, renge bağlanmadan alındı.",
    strayPictures: "Bir ürünün satırına denk gelmeyen resimler alınmadı.",
    unreadablePictures: "Okunamayan resimler alınmadı; bunları JPEG veya PNG olarak yeniden ekleyin.",
    extraPictures: "Bir ürüne sığmayacak kadar çok resim olan satırlarda soldakiler alındı.",
    variantPictures:
      "Bir varyantın tek fotoğrafı olur; birden çok resmi olan varyant satırlarında soldaki alındı.",
    giftCard: "Hediye kartları atlandı.",
    productColumns:
      "Ad, kategori ve açıklama gibi bilgiler ana ürüne aittir; varyant satırlarındaki farklı değerler alınmadı. Değiştirmek için ana ürünün satırına yazın.",
    firstVariants:
      "İlk kez varyant eklenen ürünlerde ürünün kendi fiyatı ve stoku yerine varyantlarınki geçerli olur.",
    variantFinishes: "Bir varyantta geçen renkler, ana ürünün Renkler hücresinde olmasa da üründe yer alır.",
  },
  // What may follow a finish in a photo's file name. The front comes first.
  viewWords: "Ön, Arka, Yan, Sağ, Sol, Üst, Alt, Çapraz, Detay, Yakın",
  // For a finish that a sheet names without a colour, as in the Renkler column.
  swatches:
    "Siyah|#1f1f1f, Beyaz|#f7f6f2, Kırık Beyaz|#efeadd, Gri|#8d9093, Açık Gri|#c6c8ca, " +
    "Koyu Gri|#55585b, Antrasit|#383e42, Füme|#5a5a5c, Krem|#f0e6cf, Ekru|#e9e0c9, " +
    "Bej|#d9c7a7, Vizon|#9c8878, Kum|#d2bd96, Kahverengi|#5f4030, Kahve|#5f4030, " +
    "Taba|#a5642f, Kırmızı|#b92b27, Bordo|#6b1f2a, Kiremit|#b0553a, Turuncu|#df7a2a, " +
    "Sarı|#e6c13d, Hardal|#c59a2b, Yeşil|#4a7550, Haki|#77744b, Zeytin|#6b7040, " +
    "Zümrüt|#1f6b52, Mint|#a9d5bf, Mavi|#3d6da6, Lacivert|#1f2d4f, Petrol|#1f5760, " +
    "Turkuaz|#36a9ad, Mor|#68457f, Lila|#b7a0cc, Pembe|#e3a1b3, Pudra|#e4c3ba, " +
    "Altın|#c6a24c, Gold|#c6a24c, Pirinç|#b5964a, Bakır|#b06a40, Bronz|#85653c, " +
    "Gümüş|#bfc2c5, Krom|#c9cdd1, Ceviz|#6a4630, Meşe|#c19a63, Kayın|#d8b385, " +
    "Tik|#a9743f, Çam|#dfc08c, Dişbudak|#d6c09b, Kestane|#7a4a2e, Maun|#66301f, " +
    "Kiraz|#954b30, Venge|#3a2a22, Wenge|#3a2a22, İroko|#96663a, Bambu|#d4b777, " +
    "Rattan|#c8a169, Doğal|#d5b88c, Naturel|#d5b88c, Natürel|#d5b88c",
  totalWords: "Toplam, Ara Toplam, Genel Toplam, Total",
  shops: {
    defaultCategory: "Genel",
    oneSize: "Tek Ebat",
    unstated: "Belirtilmemiş",
    colourWords: "Renk, Rengi, Renkler, Renkleri, Color, Colors, Colour, Colours, Finish",
    materialWords: "Malzeme, Materyal, Material",
  },
  // WooCommerce writes its titles in the shop's language.
  wooTitles: {
    id: "ID, Kimlik",
    type: "Type, Tür, Tip",
    code: "SKU, Stok kodu (SKU), Stok kodu",
    name: "Name, İsim, Ad",
    published: "Published, Yayımlanmış, Yayınlanmış, Yayımlandı, Yayınlandı",
    visibility: "Visibility in catalog, Visibility in catalogue, Katalogda görünürlük",
    summary: "Short description, Kısa açıklama",
    description: "Description, Açıklama",
    saleStart: "Date sale price starts, İndirimli fiyatın başladığı tarih",
    saleEnd: "Date sale price ends, İndirimli fiyatın bittiği tarih",
    inStock: "In stock?, Stokta?, Stokta mı?",
    stock: "Stock, Stok",
    salePrice: "Sale price, İndirimli satış fiyatı, İndirimli fiyat",
    price: "Regular price, Normal fiyat",
    categories: "Categories, Kategoriler",
    tags: "Tags, Etiketler",
    images: "Images, Görseller, Resimler",
    parent: "Parent, Ebeveyn, Üst",
    widthCm: "Width, Genişlik",
    depthCm: "Length, Uzunluk",
    heightCm: "Height, Yükseklik",
    weightKg: "Weight, Ağırlık",
  },
  english: {
    note: "Çevrilen adlar ({{total}}): {{names}}",
    unpaired:
      "Türkçe sütunda {{turkish}}, bu sütunda {{english}} ad var. Çevirileri aynı sayıda ve aynı sırayla yazın.",
    twice:
      "“{{source}}” yukarıda “{{earlier}}”, burada “{{text}}” olarak çevrilmiş. Bir adın tek çevirisi olabilir.",
  },
  header: {
    twice:
      "“{{first}}” ve “{{second}}” sütunlarının ikisi de {{column}} olarak okunuyor. Birini silin veya adını değiştirin.",
    foreignUnit:
      "“{{title}}” sütununun birimi desteklenmiyor. Fiyatlar lira, euro, dolar veya sterlin; ölçüler cm, ağırlık kg, teslim süresi iş günü olmalıdır.",
    costAsPrice:
      "“{{title}}” bir bayi fiyatı veya maliyet sütunu; sitede görünen fiyat olarak aktarılamaz. İçinde satış fiyatları varsa başlığını “Fiyat” yapın.",
    costAsSpecification:
      "“{{title}}” bir bayi fiyatı veya maliyet sütunu; sitede görünen bir özellik olarak aktarılamaz. Gizli bir bilgi değilse başlığını “Özellik: {{title}}” yapın.",
    grossCost: "“{{title}}” KDV dahil. Maliyet yalnızca KDV hariç aktarılabilir.",
    second:
      "Satır {{row}}: Burada başka bir tablo başlıyor; “{{title}}” sütununun başlığı “{{text}}” olmuş. Başlıkları farklı olan her tabloyu ayrı bir sayfaya taşıyıp ayrı aktarın.",
    mixedVat: "“{{gross}}” KDV dahil, “{{net}}” ise KDV hariç. İki fiyatı da aynı biçimde yazın.",
  },
  row: {
    openQuote:
      'Bu satırdaki bir tırnak (") kendi hücresinde kapanmıyor ve sonraki hücreleri yutuyor. Tırnağı silin; “üsttekiyle aynı” anlamındaysa yerine değeri yazın.',
    extraCells: "Bu satırda başlıktakinden fazla hücre var. Ayırıcı içeren hücreleri tırnak içine alın.",
    noIdentity: "Satırda ürün kodu da ürün adı da yok. En az birini yazın.",
    severalNamesakes: "Bu adı taşıyan {{total}} ürün var. Hangisi olduğunu Ürün Kodu ile belirtin.",
    lostZeros:
      "“{{code}}” kodlu ürün yok, ancak “{{padded}}” var. Excel baştaki sıfırları silmiş olabilir; sütunu Metin olarak biçimlendirip kodu düzeltin.",
    repeated: "“{{text}}” {{row}}. satırda da geçiyor. Her ürün tek satırda olmalıdır.",
    repeatedName:
      "“{{text}}” {{row}}. satırda da geçiyor. Ayrı ürünlerse her birine Ürün Kodu yazın; aynı ürünse satırlardan birini silin.",
    requiredWhenNew: "Yeni ürün için bu alan zorunludur.",
    loneProduct:
      "Bu satırda yalnızca bir ad var; yeni ürün için fiyat zorunludur. Satır bir bölüm başlığıysa bunu önizlemede belirtin.",
    zeroPrice: "Fiyat sitede ₺0 olarak görünecek.",
    largeChange: "Fiyat {{from}} iken {{to}} olacak; arada üç kattan fazla fark var.",
    deepBreak: "Adet indirimi {{from}} olan fiyatı {{to}} yapıyor; arada üç kattan fazla fark var.",
    editedLater: "“{{name}}” ürününde şu alanlar sonradan panelde değiştirilmiş: {{columns}}.",
    deletedLater: "“{{name}}” dosya dışa aktarıldıktan sonra silinmiş.",
    finishSeparator:
      "“{{text}}” tek bir renk gibi okunuyor. Renkleri noktalı virgülle değil, virgülle ayırın.",
    twoSwatches:
      "“{{name}}” için önceki bir satırda başka bir renk kodu verilmiş. Her satırda aynı kodu kullanın.",
  },
  namesakes: {
    code: "“{{inSheet}}” yeni bir kod, ancak dosyada olmayan {{stored}} kodlu ürünün adı da “{{name}}”.",
    variantCode: "“{{inSheet}}” yeni bir kod, ancak “{{name}}” varyantı {{stored}} koduyla zaten kayıtlı.",
    category:
      "“{{name}}” dosyada “{{inSheet}}” altında, ancak “{{stored}}” kategorisinde de bu adla bir ürün kayıtlı.",
  },
  variants: {
    // Where a file does not name an axis, or gives a variant no value on one.
    anyAxis: "Seçenek",
    standard: "Standart",
    unreadable:
      "“{{text}}” anlaşılamadı. Önce seçeneği, sonra değerini yazın; seçenekleri noktalı virgülle ayırın. Örnek: Ölçü: 80x80; Tabla: Mermer",
    noParent: "Varyant sütunu dolu, ancak hangi ürünün varyantı olduğu yazmıyor. Ana ürünün kodunu yazın.",
    unknownParent:
      "“{{code}}” kodlu bir ürün yok. Kodu düzeltin; ürün yeniyse adını ve kategorisini bu satıra ya da kendi satırına yazın.",
    nested: "“{{code}}” bir varyantın kodu; varyantın varyantı olamaz. Ana ürünün kodunu yazın.",
    otherParent: "“{{code}}”, {{parent}} kodlu ürünün varyantı; başka bir ürüne taşınamaz.",
    parentsCode: "Varyantın kodu ana ürününkiyle aynı olamaz. Ayrı bir kod yazın veya hücreyi boş bırakın.",
    repeated: "Bu varyant {{row}}. satırda da geçiyor. Her varyant tek satırda olmalıdır.",
    requiredWhenNew: "Yeni varyant için bu alan zorunludur.",
    onePhoto: "Bir varyantın tek görseli olabilir. Diğerlerini ana ürünün satırına yazın.",
    oneCurrency:
      "Bir ürünün bütün varyantları aynı para biriminde olmalıdır; {{row}}. satırda {{currency}} yazıyor.",
    productsOwn:
      "Bu değer ürünün bütün varyantları için ortaktır ve üründekinden farklı. Değiştirmek için ana ürünün satırına yazın.",
    underpriced:
      "“{{finish}}” yalnızca daha pahalı bir varyantta geçiyor; oysa Renkler hücresi boş olan “{{variant}}” varyantı da bu renkle satılırdı. O varyantın kendi renklerini yazın ya da renk tüm varyantlarda varsa ana ürünün satırına ekleyin.",
    variantsOwn:
      "Bu ürünün varyantları var ve bu değer her varyant için ayrı tutulur. Hücreyi boş bırakıp değeri varyantların satırlarına yazın.",
    newAxis:
      "Ürünün seçenekleri ({{axes}}) arasında “{{axis}}” yok. Bu seçeneği önce panelde, ürünün Varyantlar ekranında dosyadaki değerlerinden biriyle ekleyin ya da şu varyantları da kodları ve yeni değerleriyle dosyaya yazın: {{codes}}",
    otherAxis:
      "Ürünün ilk varyantının seçenekleri ({{axes}}) arasında “{{axis}}” yok. Her varyantta aynı seçenekleri kullanın.",
    withOthers: "Aynı ürünün {{row}}. satırdaki hatası düzeltilmeden bu satır aktarılamaz.",
  },
  structure: {
    ambiguous: "“{{text}}” adında birden fazla kategori var: {{paths}}. Hangisi olduğunu bu biçimde yazın.",
    tooDeep: "“{{text}}” çok derin. Kategoriler en fazla {{max}} düzey olabilir.",
    tooManyCategories: "Bir ürün en fazla {{max}} diğer kategoride yer alabilir.",
    unnamed: "Özellik olarak seçilen bir sütunun başlığı yok. Sütuna bir başlık yazın.",
    longName: "“{{name}}” çok uzun. Bir özelliğin adı en fazla {{max}} karakter olabilir.",
    longUnit: "“{{name}}” özelliğinin birimi en fazla {{max}} karakter olabilir.",
    otherUnit:
      "“{{title}}” sütununun birimi, “{{name}}” özelliğinin kayıtlı biriminden ({{unit}}) farklı. Değerleri bu birime çevirip başlığı düzeltin veya sütuna başka bir ad verin.",
    newCollections: "Yeni seriler ({{total}}): {{names}}",
    newSpecifications: "Yeni özellikler ({{total}}): {{names}}",
    // As a title states them: "Özellik: Yük [sayı: kg]".
    kinds: {
      text: "metin",
      number: "sayı",
      yesNo: "evet/hayır",
      choice: "tek seçenek",
      choices: "birden çok seçenek",
    },
    units:
      "mm, cm, m, metre, m², m³, cm², cm³, dm³, desi, lt, litre, g, gr, kg, ton, g/m², gr/m², gr/m, kg/m², kg/m³, dns, dansite, " +
      "devir, tur, adet, kişi, kişilik, parça, koli, saat, gün, iş günü, hafta, ay, yıl, derece, °, °C, %, W, V, N, dB, mikron",
    // Numbers under such a title are names, not amounts.
    codeWords:
      "Kod, Kodu, No, Numara, Numarası, Barkod, Barkodu, GTİP, EAN, RAL, Model, Yılı, Standart, Standardı, Sınıf, Sınıfı",
  },
  shapes: {
    axes: { size: "Ölçü", top: "Tabla", fabric: "Kumaş Sınıfı" },
    rows: "Listede aynı ürünün satırları şu sütunla ayrılıyor gibi görünüyor: {{titles}}.",
    matrix: "Şu sütunların her biri ayrı bir varyantın fiyatı gibi görünüyor: {{titles}}.",
    addFlag:
      "Bunlar varyantsa --variants yes, her satır tek fiyatlı ayrı bir ürünse --variants no seçeneğini ekleyin. Başka sütunlar seçmek için dosyayı panelden yükleyin.",
    clash:
      "“{{title}}” sütunu {{column}} olarak okunuyor, ancak satırdaki varyantlardan hangisine ait olduğu belli değil. Bu sütun için “Aktarılmasın” seçin.",
    sameValue: "İki fiyat sütunu da “{{value}}” varyantına ait. Yalnızca birini Varyant Fiyatı olarak seçin.",
    secondTable:
      "Satır {{row}}: Fiyat sütunlarında başka başlıklar var (“{{text}}”). Başlıkları farklı olan her tabloyu ayrı bir sayfaya taşıyıp ayrı aktarın; bu satır başlık değilse hücrelere fiyat yazın.",
    inColumn: "“{{title}}” sütunu: {{message}}",
    noValue: "“{{title}}” sütunu boş. Ürünün diğer satırlarındaki gibi bir değer yazın.",
  },
  cell: {
    formulaError: "Hücrede değer yerine bir Excel hatası var ({{text}}).",
    foreignCurrency:
      "“{{text}}” okunamadı. Para birimi TRY, EUR, USD veya GBP olmalı ve bir hücrede yalnızca biri bulunmalıdır.",
    unknownCurrency:
      "“{{title}}” sütununda “{{text}}” yazıyor. Para birimi TRY, EUR, USD veya GBP olmalıdır; sütun bu fiyatla ilgili değilse onu silin.",
    twoCurrencies:
      "“{{firstTitle}}” sütunu {{first}}, “{{secondTitle}}” sütunu {{second}} gösteriyor. Bir ürünün bütün fiyatları aynı para biriminde olmalıdır; hücre biçimini de kontrol edin.",
    foreignColumn:
      "“{{title}}” sütununda “{{text}}” yazıyor; fiyatın para birimi anlaşılamadı. Para birimini “Para Birimi” sütununa yazın; sütun bu fiyatla ilgili değilse onu silin.",
    notVatFlag: "“{{title}}” sütunundaki “{{text}}” anlaşılamadı. Dahil veya Hariç yazın.",
    ditto: "Hücrede yalnızca bir tırnak işareti var. “Üsttekiyle aynı” anlamındaysa yerine değeri yazın.",
    damaged: "Hücrede bozuk bir harf var (“{{text}}”). Hücreyi yeniden yazın.",
    exponentCode:
      "Excel bu kodu “{{text}}” biçiminde kısaltmış ve basamakları kaybolmuş. Sütunu Metin olarak biçimlendirip kodu yeniden yazın.",
    numberCode:
      "Excel bu kodu sayıya çevirmiş ({{text}}); nasıl yazıldığı anlaşılamıyor. Sütunu Metin olarak biçimlendirip kodu yeniden yazın.",
    date: "Excel bu hücreyi tarihe çevirmiş ({{text}}). Hücrenin biçimini (kodlar için Metin, sayılar için Sayı) düzeltip değeri yeniden yazın.",
    uncomputed: "Formülün sonucu dosyada kayıtlı değil. Dosyayı Excel'de açıp yeniden kaydedin.",
    percent: "Hücrede yüzde var ({{text}}). Oranı değil, değerin kendisini yazın.",
    foreignUnit:
      "“{{text}}” desteklenmeyen bir birimde. Ölçüler cm, ağırlık kg, teslim süresi iş günü olmalıdır.",
    priceOnRequest:
      "“{{text}}” bir fiyat değil. Sitede fiyat göstermemek için bu hücreye ürünün fiyatını (belli değilse 0) yazın; sonra “Fiyat Gizli” başlıklı bir sütun ekleyip bu satırda Evet yazın.",
    notDays:
      "“{{text}}” gün sayısı olarak okunamadı. Süreyi iş günü olarak, tek bir sayıyla yazın (4 hafta için 20 gibi).",
    notFlag: "“{{text}}” anlaşılamadı. {{yes}} veya {{no}} yazın.",
    cannotClear: "Bu alan silinemez. Bir değer yazın veya hücreyi boş bırakın.",
  },
  documents: {
    webAddress: "Web adresinden belge indirilmez. Dosyayı klasöre koyup adını yazın.",
    noFolder:
      "Sitede bu adda bir belge yok. Panelde Belgeler sayfasından yükleyin veya --images seçeneğini ekleyin.",
    missing: "Klasörde de sitede de bu adda bir dosya yok.",
    namesakes: "Sitede bu adda birden çok belge var. Kastettiğiniz dosyayı --images klasörüne koyun.",
    sameName: "Bir ürünün iki belgesi aynı adı taşıyamaz: {{name}}",
    longTitle: "{{name}}: Başlık en fazla {{max}} karakter olabilir.",
    tooMany: "Bir ürünün en fazla {{max}} belgesi olabilir.",
    skipped:
      "Listede adı geçen {{total}} belge sitede yüklü değil veya aynı adda birden çok belge var ({{names}}); ürünler bunlar olmadan aktarılır. Dosyaları Belgeler sayfasından yükleyip listeyi yeniden aktarabilirsiniz.",
  },
  images: {
    webAddress: "Web adresinden görsel indirilmez. Dosyayı görsel klasörüne koyup adını yazın.",
    noFolder: "Görsel klasörü belirtilmedi. --images seçeneğini ekleyin.",
    missing: "Görsel klasöründe böyle bir dosya yok.",
    several: "Klasörde bu ada uyan birden fazla dosya var. Adı, büyük ve küçük harfleriyle aynen yazın.",
  },
} as const;
