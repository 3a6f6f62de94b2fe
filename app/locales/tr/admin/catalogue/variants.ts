export const variants = {
  editProduct: "Ürünü Düzenle",
  axesHint:
    "Fiyatı değiştiren her özellik bir seçenektir. Adını ve değerlerini yazın; kombinasyonlar aşağıda listelenir.",
  axis: "{{number}}. seçenek",
  axisName: "Seçenek adı",
  values: "Değerler",
  moreValues: "Yeni değerler",
  value: "{{number}}. değer",
  add: "Ekle",
  addAxis: "Seçenek ekle",
  raiseAxis: "Seçeneği öne al",
  removeAxis: "Seçeneği kaldır",
  removeValue: "Kaldır",
  removeAll: "Varyantsız ürüne dön",
  examples: {
    first: { name: "Örnek: Ölçü", values: "Örnek: 70x70, 80x80, 120x80" },
    second: { name: "Örnek: Tabla", values: "Örnek: Werzalit, Compact, Mermer" },
    third: { name: "Örnek: Kumaş Sınıfı", values: "Örnek: A, B, C" },
  },
  change: {
    question: "“{{was}}” değerini neden değiştirdiniz?",
    spelling: "Aynı değer, yazımını düzelttim",
    other: "Yerine başka bir değer geldi",
    unanswered: "Aşağıdaki iki yanıttan birini seçin.",
  },
  prices: "Fiyatlar",
  pricesHint:
    "Fiyatlar KDV hariçtir. Üretmediğiniz kombinasyonların işaretini kaldırın; işaretsiz olanlar sitede görünmez.",
  plainHint: "Değer eklemediğiniz sürece ürün, aşağıdaki tek fiyatla sunulur.",
  plain: "Varyantsız",
  code: "Kod",
  leadTime: "Teslim (iş günü)",
  all: "Tümü",
  undo: "Geri al",
  finishCount: "{{total}} renk",
  columns: "Diğer sütunlar",
  showColumns: "Sütunları Göster",
  columnsHint:
    "Gizlediğiniz sütunun değerleri silinmez. Boş bırakılan teslim süresi, ölçü ve ağırlık için ürününki geçerlidir.",
  sharedBreaks: "Bütün varyantlarda geçerli adet indirimi",
  sharedBreaksHint:
    "Örnek: “20: %5; 50: %10”. Bir varyanta sabit fiyat vermek için tablodaki “Adet indirimi” sütununu açın.",
  paste: {
    title: "Yapıştır veya doldur",
    column: "Sütun",
    scope: "Satırlar",
    text: "Değer ya da Excel'den kopyalanan hücreler",
    hint: "Tek bir değer, seçtiğiniz satırların hepsine yazılır. Bir sütun ya da ölçü-tabla tablosu da yapıştırabilirsiniz; başlıklarıyla kopyalarsanız sırası önemli değildir. Fiyatı boş ya da “-” olan kombinasyonun işareti kalkar.",
    apply: "Tabloya Yaz",
    done: "{{total}} satır dolduruldu: {{columns}}. Kontrol edip kaydedin.",
    unknown:
      "Yapıştırılmadı: “{{text}}” değerler arasında yok. Önce bu değeri ekleyin ya da yazımını düzeltin.",
    thirdAxis: "Yapıştırılmadı: “Satırlar” kutusundan şu seçeneğin bir değerini seçin: {{axis}}",
    tooLong: "Yapıştırılmadı: {{lines}} satır kopyaladınız, ancak buradan sonra {{rows}} satır var.",
    tooWide:
      "Yapıştırılmadı: {{width}} sütun kopyaladınız, ancak buradan sonra {{columns}} sütun var. Bir fiyat tablosunu başlıklarıyla birlikte kopyalayın.",
    tooBig: "Yapıştırılmadı: Bir seferde en fazla {{max}} hücre yapıştırabilirsiniz.",
  },
  picker: {
    title: "Renkler ve fotoğraf",
    scope: "Seçiminiz {{total}} satırın hepsine uygulanır.",
    hint: "Yalnızca işaretlediğiniz renkler sunulur; bir grupta hiçbirini işaretlemezseniz o grubun tümü sunulur. Buradaki seçim diğer varyantları etkilemez; her kumaş sınıfının renklerini ayrı işaretleyin.",
    photo: "Fotoğraf",
    photoNumber: "{{number}}. fotoğraf",
    keepPhoto: "Değişmesin",
    noPhoto: "Ürünün fotoğrafları",
    apply: "Uygula",
  },
  unlisted: {
    title: "{{total}} kombinasyon var; en fazla {{max}} tanesi listelenebilir",
    text: "Tabloda yalnızca kullandıklarınız görünüyor. Ürettiklerinizi buradan tek tek ekleyin, başlıklı bir fiyat tablosu yapıştırın ya da ürünü birkaç ürüne bölün. Fiyatı değiştirmeyen kumaş ve renkleri seçenek olarak değil, ürünün renkleri olarak ekleyin.",
    add: "Tabloya Ekle",
  },
  dropped: {
    title: "Kaydettiğinizde {{total}} kayıtlı varyant silinecek",
    text: "Fiyat geçmişleri de silinir ve sepetlerde artık sunulmadıkları yazar. Gönderilmiş teklifler değişmez.",
  },
  underpriced: {
    title: "Bu varyantlar, daha pahalı varyantların renkleriyle de satılıyor",
    text: "Renklerini işaretlemediğiniz bir varyant tüm renklerle sunulur. Bunu istemiyorsanız onların renklerini de işaretleyin.",
  },
  conflict: {
    taken: "Dokunmadığınız hücreler güncel değerleriyle yenilendi.",
    contested:
      "Şu varyantlarda aynı hücreyi siz de değiştirdiniz; kaydederseniz sizin yazdığınız geçerli olur: {{variants}}.",
    currency:
      "Ürünün para birimi bu arada {{sign}} olarak değişti. Tablodaki tutarlar artık bu birimde; sizin yazdığınız tutarlar alınmadı.",
    gone: "Düzenlediğiniz şu varyantlar bu arada kaldırılmış: {{variants}}.",
  },
  pending:
    "Son yazdıklarınız tabloyu değiştirdiği için henüz kaydedilmedi. Tabloyu kontrol edip yeniden kaydedin.",
  listed: "Bu kombinasyon tabloda zaten var.",
  noValues: "Bu seçeneğe en az bir değer ekleyin ya da adını silin.",
  blankValue: "Bir değer yazın ya da bu satırı kaldırın.",
  repeatedValue: "Bu değer iki kez yazılmış.",
  tooManyValues: "Bir seçeneğin en fazla {{max}} değeri olabilir.",
  tooMany:
    "Bir ürünün, pasif olanlarla birlikte en fazla {{max}} varyantı olabilir; tabloda {{total}} tane var. Üretmediklerinizin işaretini kaldırın ya da ürünü ikiye bölün.",
  noPrice: "Fiyatı yazın ya da satırın işaretini kaldırın.",
  repeatedCode: "Bu kod, ürünün kendisinde ya da başka bir varyantında kullanılıyor.",
  choiceGone: "Bu varyantın rengi ya da fotoğrafı üründen kaldırılmış. Yeniden seçin.",
} as const;
