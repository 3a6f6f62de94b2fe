export const account = {
  reset: {
    subject: "Şifre sıfırlama bağlantınız",
    greeting: "Merhaba {{name}},",
    text: "Yönetim panelindeki hesabınız için şifre sıfırlama isteği aldık. Aşağıdaki bağlantı bir saat geçerlidir ve yalnızca bir kez kullanılabilir.",
    notYou: "Bu isteği siz yapmadıysanız bir şey yapmanız gerekmez; şifreniz değişmez.",
    link: "Yeni Şifre Belirle",
  },
} as const;
