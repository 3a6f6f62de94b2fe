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
