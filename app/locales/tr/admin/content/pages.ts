// Kept with the panel's texts so that it is not part of every visitor's bundle. It may say only what the software does.
const defaultPrivacyText = `Bu sayfa, formlarla hangi bilgilerinizin alındığını, tarayıcınızda hangi çerezlerin saklandığını ve başka sitelerle ne zaman bağlantı kurulduğunu açıklar.

## Formlar

Bir iletişim formu veya teklif talebi gönderdiğinizde yazdığınız bilgiler, size dönüş yapabilmemiz için kaydedilir. Gönderim zamanı, formda size gösterilen metin, IP adresiniz ve tarayıcı bilginiz de bu kayıtla birlikte tutulur.

E-bültene abone olduğunuzda e-posta adresiniz ve yazdıysanız adınız da aynı şekilde kaydedilir. Aboneliğinizi, size gelen e-postadaki bağlantıyla veya bize ulaşarak dilediğiniz zaman iptal edebilirsiniz. Onay verdiğinizi veya onayınızı geri çektiğinizi gösteren kayıtlar, iptalden sonra da kanıt olarak saklanır.

## Teklifler ve yorumlar

Size hazırladığımız teklifler; iletişim ve fatura bilgileriniz, yanıtlarınız, ödemeleriniz ve görüşme notlarımızla birlikte müşteri kaydınızda saklanır. Teklifin ilk ve son açıldığı zaman da kaydedilir; bunun için çerez kullanılmaz. Teklifinizi, size özel bağlantıyı bilen herkes görebilir; bu bağlantıyı yalnızca güvendiğiniz kişilerle paylaşın. Kabul ettiğiniz teklifler ticari kayıt olduğu için, verilerinizin silinmesini isteseniz de saklanır.

Bir ürünü değerlendirdiğinizde puanınız, yorumunuz, seçtiğiniz ad ve yorumun tarihi, incelendikten sonra sitede herkese açık yayımlanır. Teklifinizdeki diğer bilgiler yayımlanmaz. Yorumunuzun silinmesini dilediğiniz zaman isteyebilirsiniz.

## Takip ve reklam

Bu sitede reklam, analiz veya takip çerezi kullanılmaz. Sayfaların kaç kez açıldığı, ziyaretlerin hangi sitelerden geldiği ve sonuç vermeyen aramalar çerez kullanılmadan, yalnızca toplam sayı olarak tutulur.

## Çerezler

Siz bir seçim yapmadıkça tarayıcınıza çerez yazılmaz. Kullanılan çerezler şunlardır:

- **vitrin_theme:** Açık veya koyu tema seçiminizi bir yıl saklar.
- **vitrin_favorites:** Favorilerinize eklediğiniz ürünlerin numaralarını bir yıl saklar.
- **vitrin_basket:** Teklif sepetinizi açan rastgele anahtarı saklar. Çerez de sunucumuzdaki sepetiniz de son değişiklikten 90 gün sonra silinir.
- **vitrin_lists:** Ad verip kaydettiğiniz listeleri açan rastgele anahtarları saklar. Çerez de sunucumuzdaki listeler de son kullanımdan bir yıl sonra silinir.
- **vitrin_toast:** Bir işlemden sonra gösterilecek bildirimi en fazla bir dakika saklar.
- **vitrin_session:** Yalnızca yönetim paneline giriş yapanların oturumunu açık tutar.
- **vitrin_device:** Yalnızca yönetim paneline giriş yapılan tarayıcıyı bir yıl boyunca tanır.

Çerezleri tarayıcınızın ayarlarından dilediğiniz zaman silebilirsiniz. Bu durumda tema seçiminiz, favorileriniz ve sepetiniz sıfırlanır.

## Harita ve başka siteler

İletişim sayfasındaki harita ancak siz tıkladığınızda yüklenir; tarayıcınız harita sağlayıcısına o zaman bağlanır.

WhatsApp, sosyal medya, paylaşım ve yol tarifi bağlantıları sizi başka sitelere götürür; orada o sitelerin gizlilik koşulları geçerlidir. Bir sayfada başka bir siteden eklenmiş görsel varsa tarayıcınız bu görseli o siteden indirir.

## Sorularınız

Hakkınızda tutulan bilgilerin bir kopyasını almak, bu bilgilerin silinmesini istemek veya soru sormak için [iletişim sayfasındaki](/contact) bilgilerden bize ulaşabilirsiniz.`;

export const pages = {
  reordered: "Sıralama güncellendi.",
  markdownHint: "Markdown kullanabilirsiniz: ## Başlık, **kalın**, - madde, [bağlantı](/contact).",
  about: {
    title: "Hakkımızda Sayfası",
    text: "Boş bıraktığınız bölümler sitede görünmez",
    hidden: "Bu bölüm boş olduğu için sitede görünmüyor.",
    saved: "Hakkımızda sayfası güncellendi.",
    deleteQuestion: "“{{name}}” kaydını silmek istediğinize emin misiniz?",
    deleted: "Kayıt silindi.",
    role: "Görevi",
    image: "Görsel",
    optionalImage: "Görsel (isteğe bağlı)",
    texts: {
      title: "Giriş ve başlıklar",
      editTitle: "Giriş ve Başlıklar",
      empty: "Siz yazana kadar sayfada marka adınız ve sloganınız görünür.",
      headingHint: "Boş bırakırsanız marka adınız görünür.",
      introHint: "Boş bırakırsanız sloganınız görünür.",
      altHint: "Görseli göremeyenler için, içinde ne olduğunu kısaca yazın.",
      headings: "Bölüm başlıkları",
      fields: {
        heading: "Başlık",
        intro: "Giriş yazısı",
        image: "Görsel",
        image_alt: "Görsel açıklaması",
        values_title: "Değerler başlığı",
        team_title: "Ekip başlığı",
        certificates_title: "Sertifikalar başlığı",
        closing_title: "Sayfa sonu başlığı",
        meta_title: "SEO başlığı",
        meta_description: "SEO açıklaması",
      },
    },
    story: {
      title: "Hikâye",
      editTitle: "Hikâyeyi Düzenle",
      fields: { title: "Başlık", text: "Metin" },
    },
    kinds: {
      figures: {
        name: "Rakamlar",
        add: "Rakam Ekle",
        edit: "Rakamı Düzenle",
        delete: "Rakamı Sil",
        fields: { title: "Rakam", description: "Açıklama" },
      },
      values: {
        name: "Değerler",
        add: "Değer Ekle",
        edit: "Değeri Düzenle",
        delete: "Değeri Sil",
        fields: { title: "Başlık", description: "Açıklama" },
      },
      team: {
        name: "Ekip",
        add: "Kişi Ekle",
        edit: "Kişiyi Düzenle",
        delete: "Kişiyi Sil",
        fields: { title: "Ad soyad", description: "Kısa tanıtım" },
      },
      certificates: {
        name: "Sertifikalar",
        add: "Sertifika Ekle",
        edit: "Sertifikayı Düzenle",
        delete: "Sertifikayı Sil",
        fields: { title: "Sertifika adı", description: "Açıklama" },
      },
    },
  },
  faq: {
    text: "Sorular ve kategoriler sitede buradaki sırayla görünür",
    emptyText: "Teslimat, ödeme ve garanti gibi, müşterilerinizin en çok sorduğu konularla başlayın.",
    add: "Soru Ekle",
    newTitle: "Yeni Soru Ekle",
    editTitle: "Soruyu Düzenle",
    deleteTitle: "Soruyu Sil",
    deleteQuestion: "“{{name}}” sorusunu silmek istediğinize emin misiniz?",
    created: "Yeni soru eklendi.",
    updated: "Soru güncellendi.",
    deleted: "Soru silindi.",
    noCategory: "Kategorisiz",
    categoryGone: "Bu kategori silinmiş. Başka bir kategori seçin.",
    fields: { question: "Soru", answer: "Yanıt", category_id: "Kategori" },
    categories: {
      empty: "Kategori eklerseniz ziyaretçiler soruları konularına göre filtreleyebilir.",
      hint: "İçinde soru olmayan kategori sitede görünmez.",
      badName: "Kategori adı en az bir harf veya rakam içermelidir.",
      inUse: "Bu kategorideki {{total}} soru silinmez; kategorisiz olarak görünmeye devam eder.",
    },
  },
  privacy: {
    title: "Gizlilik ve KVKK",
    text: "Gizlilik sayfanızın metni ve formlardaki onay cümlesi",
    openSaved: "Sitede Aç",
    checkTitle: "Bu metinleri bir hukukçuya kontrol ettirin",
    checkText:
      "Hazır metin yalnızca sitenin nasıl çalıştığını anlatır; KVKK aydınlatma metni yerine geçmez. Veri sorumlusu, işleme amaçları, saklama süreleri ve başvuru yolları gibi işletmenize özgü bilgileri sizin eklemeniz gerekir.",
    textHint: "Boş bırakırsanız hazır metne dönülür.",
    consentHint:
      "Kişisel veri isteyen formlarda (iletişim, e-bülten gibi) ziyaretçinin işaretleyeceği onay kutusunun yanında yer alacak cümledir. Gizlilik sayfasında görünmez.",
    saved: "Gizlilik metinleri güncellendi.",
    fields: { title: "Sayfa başlığı", text: "Metin", consent_text: "KVKK onay metni" },
    defaultText: defaultPrivacyText,
    defaultConsent: "KVKK kapsamında kişisel verilerimin işlenmesini kabul ediyorum.",
  },
} as const;
