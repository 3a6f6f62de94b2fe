export const signIn = {
  title: "Admin Paneli",
  text: "Devam etmek için hesabınızla giriş yapın.",
  needsSetup:
    "Henüz yönetici hesabı yok. İlk hesabı, site başlatılırken ekrana yazılan kurulum bağlantısıyla oluşturun.",
  submit: "Giriş Yap",
  pending: "Giriş Yapılıyor...",
  note: "Yetkili erişim gereklidir • Session süresi: 2 saat",
  failed: "Giriş Hatası",
  wrong: "Geçersiz e-posta adresi veya şifre.",
  success: "Giriş Başarılı",
  successText: "Yönetim paneline yönlendiriliyorsunuz...",
} as const;

export const setup = {
  title: "Hoş Geldiniz",
  text: "Sitenizi yönetmek için ilk yönetici hesabını oluşturun.",
  submit: "Hesabı Oluştur",
  passwordHint: "En az {{min}} karakter.",
  shortPassword: "Şifre en az {{min}} karakter olmalıdır.",
  invalidTitle: "Bağlantı Geçersiz",
  used: "Bu kurulum bağlantısı eksik kopyalanmış veya daha önce kullanılmış. Hesabınız varsa giriş yapın.",
} as const;

export const secondStep = {
  title: "İki Adımlı Doğrulama",
  isOff:
    "Girişte şifrenizin yanında telefonunuzdaki bir kod da sorulsun. Şifrenizi ele geçiren biri panele giremez.",
  isOn: "Açık. Kullanılmamış {{total}} kurtarma kodunuz var; yenilerini almak için kapatıp yeniden açın.",
  turnOn: "Doğrulamayı Aç",
  turnOff: "Doğrulamayı Kapat",
  turnedOn: "İki adımlı doğrulama açıldı; diğer oturumlarınız kapatıldı.",
  turnedOff: "İki adımlı doğrulama kapatıldı.",
  offText: "Girişte yalnızca şifreniz sorulacak. Uygulamadaki kayıt ve kurtarma kodlarınız geçersiz olacak.",
  scan: "1. Karekodu okutun",
  scanText:
    "Telefonunuzda Google Authenticator veya Microsoft Authenticator gibi bir uygulamayla okutun. Okutamazsanız bu anahtarı uygulamaya yazın:",
  openApp: "Bu telefondaki uygulamada aç",
  keep: "2. Kurtarma kodlarını saklayın",
  keepText:
    "Telefonunuzu kaybederseniz her biriyle bir kez giriş yapabilirsiniz. Bir kâğıda yazın; bir daha gösterilmezler.",
  confirm: "3. Onaylayın",
  appCode: "Uygulamadaki 6 haneli kod",
  ask: "Doğrulama uygulamanızdaki 6 haneli kodu yazın.",
  code: "Doğrulama kodu",
  codeHint: "Telefonunuz yanınızda değilse kurtarma kodlarınızdan birini yazın.",
  wrong: "Kod yanlış. Uygulamadaki güncel kodu yazın; telefonunuzun saati doğru olmalıdır.",
  used: "Bu kod az önce kullanıldı. Uygulamadaki bir sonraki kodu bekleyin.",
  expired: "Kodu yazma süresi doldu. Lütfen yeniden giriş yapın.",
  resetHint: "Kullanıcı telefonunu ve kurtarma kodlarını kaybettiyse işaretleyin.",
} as const;
