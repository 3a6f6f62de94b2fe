interface SamplePost {
  title: string;
  category: string;
  author: string;
  photo: string | null;
  daysAgo: number;
  published: boolean;
  content: string;
}

const planning = { category: "Mekân Planlama", author: "Proje Ekibi", published: true };
const choosing = { category: "Seçim Rehberi", author: "Satış Ekibi", published: true };
const care = { category: "Bakım", author: "Atölye Ekibi", published: true };

export const samplePosts: SamplePost[] = [
  {
    ...planning,
    title: "Kafede oturma planı: Masalar arasında ne kadar boşluk kalmalı?",
    photo: "kafe-sedir.webp",
    daysAgo: 3,
    content: `Salona bir masa daha sığdırmak her zaman daha çok misafir demek değildir. Servis yavaşlıyor, sandalyeler birbirine çarpıyorsa o masa kazandırdığından fazlasını götürür. İyi bir plan masalardan değil, aralarındaki yollardan başlar.

## Önce yolları çizin

Girişten kasaya, mutfaktan en uzak masaya ve salondan lavabolara giden yolları kâğıt üzerinde işaretleyin. Başlangıç için şu ölçüleri kullanabilirsiniz:

| Yer | Boşluk |
| --- | --- |
| Ana servis yolu | 120 cm |
| Masalar arasındaki geçiş | 60–90 cm |
| Masa kenarından duvara | 80 cm |
| Sırt sırta oturulan iki masa arası | 140 cm |

Kaçış yolları ve erişilebilirlik için geçerli ölçüleri mimarınızla ayrıca doğrulayın.

## Duvar kenarını sedire ayırın

Sedirin arkasında sandalye çekme payı gerekmez. Önüne dizilen iki kişilik masalar, kalabalık bir grup geldiğinde kolayca birleşir. Bunun için bütün masaları **aynı yükseklikte ve aynı derinlikte** seçin.

## Sipariş vermeden önce deneyin

Masaların yerini zemine kâğıt bantla çizin, birkaç sandalye yerleştirin ve aralarından dolu bir tepsiyle geçin. Yan dönmek zorunda kaldığınız her nokta, yoğun saatte tıkanacak demektir.`,
  },
  {
    ...care,
    title: "Tik bahçe mobilyası sezona nasıl hazırlanır?",
    photo: "teras-yemek.webp",
    daysAgo: 11,
    content: `Tik, doğal yağı sayesinde yağmura ve güneşe dayanır; ancak açık havada kaldıkça bal renginden gümüş grisine döner. Bu bir bozulma değil, yalnızca yüzeydeki bir renk değişimidir. Sezon başında ayıracağınız bir gün çoğu zaman yeterlidir.

## Dört adımda temizlik

1. Tozu ve yaprakları kuru bir fırçayla alın.
2. Ilık, sabunlu su ve yumuşak bir fırçayla damar yönünde yıkayın.
3. Bol suyla durulayıp gölgede tamamen kurutun.
4. Kabaran yerleri ince zımparayla, yine damar yönünde düzeltin.

> Basınçlı yıkama makinesi ve tel fırça kullanmayın. İkisi de lifleri kaldırır, yüzeyin daha çabuk kirlenmesine yol açar.

## Rengi korumak isterseniz

Temiz ve kuru yüzeye ince bir kat tik koruyucu sürün. Ürünü önce masanın altında, görünmeyen bir yerde deneyin.

Son olarak bütün vidaları gözden geçirin. Ahşap kış boyunca nem alıp verdiği için bağlantılar gevşemiş olabilir.`,
  },
  {
    ...choosing,
    title: "Bar taburesinde doğru yükseklik nasıl bulunur?",
    photo: "bar-tabureler.webp",
    daysAgo: 19,
    content: `Bar taburesi seçerken bakılacak ilk ölçü toplam boy değil, oturma yüksekliğidir. Oturak ile tezgâhın üst yüzeyi arasında 25–30 cm kaldığında dizler rahat eder, kollar tezgâha doğal biçimde yaslanır.

## Tezgâhınızı ölçün

| Tezgâh yüksekliği | Oturma yüksekliği |
| --- | --- |
| 90 cm | 60–65 cm |
| 100 cm | 70–75 cm |
| 110 cm | 80–85 cm |

Tezgâh kalınsa veya altında çekmece varsa diz boşluğunu ayrıca ölçün.

## Kaç tabure sığar?

Her misafire tezgâh boyunca yaklaşık 60 cm ayırın; kolçaklı ve döner modellerde bu payı 70 cm'ye çıkarın. Üç metrelik bir bara beş sade tabure ya da dört kolçaklı tabure sığar.

## Ayak dayama yerini unutmayın

Taburenin en çabuk aşınan yeri ayak dayama çubuğudur; metal olanlar daha uzun dayanır. Misafirleriniz barda yemek de yiyorsa sırtlıklı bir model seçin.`,
  },
  {
    ...planning,
    title: "Otel lobisinde davetkâr oturma grupları kurmak",
    photo: "otel-lobisi-oturma.webp",
    daysAgo: 30,
    content: `Lobi aynı anda bekleme salonu, çalışma köşesi ve buluşma noktasıdır. Tek bir büyük takım yerine birkaç küçük grup kurarsanız birbirini tanımayan misafirler de yan yana oturmak zorunda kalmadan yer bulur.

## Üç ihtiyaç, üç köşe

- **Kısa bekleyiş:** Resepsiyonu gören, yanına bavul sığan tekli koltuklar.
- **Sohbet:** Bir kanepe, iki berjer ve herkesin uzanabileceği bir orta sehpa.
- **Çalışma:** Prize yakın bir masa ve dik oturulan sandalyeler.

## Sınırı halı ve ışıkla çizin

Her grubun altına serilen halı, duvar örmeden bir oda hissi verir. Koltukların en azından ön ayakları halıya bassın; kanepe ile sehpa arasında 40–45 cm bırakın. Bir lambader, akşamları köşeyi tavan ışığından daha sıcak gösterir.

Girişten resepsiyona, oradan asansöre uzanan yolu ise boş tutun. Bavuluyla gelen misafir hiçbir koltuğun çevresinden dolaşmamalıdır.`,
  },
  {
    ...choosing,
    title: "Restoran masası: Yuvarlak mı, kare mi?",
    photo: "kafe-mermer-masa.webp",
    daysAgo: 44,
    content: `Masanın biçimi, salonun gün içinde ne kadar kolay değişebileceğini belirler. Kare masalar birleşir, yuvarlak masalar sohbeti kolaylaştırır. Çoğu işletme için doğru yanıt, ikisini birlikte kullanmaktır.

## Kare masa esneklik sağlar

70 × 70 cm'lik bir masa iki kişilik yemek servisine yeter. İkisi yan yana geldiğinde dört kişi rahatça oturur. Rezervasyonlarınız günden güne değişiyorsa salonun büyük bölümünü bu masalara ayırın.

## Yuvarlak masa köşeleri değerlendirir

Yuvarlak masada herkes birbirini görür, geçenler de sivri bir köşeye çarpmaz. Kahve servisi için 60 cm, dört kişilik yemek için 100–110 cm çap uygundur.

## Ayağa da bakın

Ortadan tek ayaklı masalar, sedire girip çıkmayı kolaylaştırır. Mermer gibi ağır tablalarda taban da geniş ve ağır olmalıdır. Zemininiz taş veya eski karoysa ayarlanabilir pabuç isteyin; masanın altına peçete sıkıştırmak zorunda kalmazsınız.`,
  },
  {
    ...planning,
    title: "Havuz başında şezlong ve gölge düzeni",
    photo: "teras-sezlong.webp",
    daysAgo: 58,
    content: `Havuz başında en çabuk dolan yerler, öğleden sonra gölgede kalanlardır. Yerleşime karar vermeden önce alanı sabah, öğle ve ikindi saatlerinde fotoğraflayın; gölgenin nereye düştüğünü tahmin etmek yerine görün.

## İkili gruplar kurun

En kullanışlı düzen, iki şezlong ile aralarına konan bir sehpa ve şemsiyedir. Gruplar arasında en az 80 cm, ayak uçlarında ise servis için 120 cm kadar boşluk bırakın. Havuz merdivenlerinin önünü açık tutun.

## Rüzgârı hesaba katın

Şemsiyeyi, üreticisinin o çap için önerdiği ağırlıkta bir tabanla kullanın. Rüzgâr sertleştiğinde ve gün sonunda şemsiyeleri kapatıp bağlayın.

## Akşamı da düşünün

Tekerlekli veya istiflenebilen şezlonglar, aynı alanı akşam daveti için kısa sürede boşaltmanızı sağlar. Minderler için havalanan, kuru bir depo ayırın ve onları nemliyken üst üste koymayın.`,
  },
  {
    ...care,
    title: "Döşemeli koltuklarda lekeye ilk müdahale",
    photo: "otel-lobisi-genis.webp",
    daysAgo: 75,
    content: `Koltuğa dökülen kahvenin iz bırakıp bırakmayacağı çoğu zaman ilk birkaç dakikada belli olur. Servis ekibinin ne yapacağını önceden bilmesi, en pahalı leke çıkarıcıdan daha çok işe yarar.

## Ovalamayın, emdirin

1. Katı parçaları bir kaşıkla, bastırmadan alın.
2. Sıvıyı temiz, beyaz bir bezle emdirin.
3. Kumaşın etiketi izin veriyorsa lekeyi nemli bezle, kenarından ortasına doğru tamponlayın.
4. Kendiliğinden kurumaya bırakın; sıcak hava lekeyi sabitleyebilir.

## Etiketi okuyun

**W** işaretli kumaşlar su bazlı, **S** işaretliler yalnızca çözücü bazlı ürünlerle temizlenir. **X** işareti varsa elektrikli süpürgeden başka bir şey kullanmayın. Her ürünü önce görünmeyen bir köşede deneyin.

Haftada bir süpürmek ve minderlerin yerini değiştirmek de kumaşın eşit yıpranmasını sağlar.`,
  },
  {
    ...choosing,
    published: false,
    title: "Toplu sandalye siparişinden önce sorulacak sorular",
    photo: null,
    daysAgo: 1,
    content: `Bu örnek yazı bir taslaktır: Panelde önizlenebilir, ancak siz yayımlayana kadar sitede görünmez. Yüz sandalye sipariş etmeden önce bir tanesini salonunuza getirtin, bir hafta boyunca serviste kullanın ve ekibinizin fikrini alın.

## Numuneyi denerken

- Kolçaklar masanın altına giriyor mu?
- Sandalye tek elle taşınabiliyor mu?
- Kaç tanesi üst üste istiflenebiliyor?
- Aynı model ve renk gelecek yıl da bulunabilecek mi?`,
  },
];
