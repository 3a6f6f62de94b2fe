export const newsletter = {
  welcome: {
    subject: "{{brand}} e-bültenine hoş geldiniz",
    text: "{{brand}} e-bültenine abone olduğunuz için teşekkür ederiz. Yeni ürünlerimizi ve kampanyalarımızı bu adrese göndereceğiz.",
    notYou:
      "Bu kaydı siz yapmadıysanız ya da vazgeçerseniz aşağıdaki bağlantıyla abonelikten çıkabilirsiniz.",
  },
  confirmation: {
    subject: "{{brand}} e-bülten aboneliğinizi onaylayın",
    text: "Bu adres için {{brand}} e-bültenine yeniden abone olma isteği aldık. Onaylamak için aşağıdaki bağlantıyı {{days}} gün içinde açın.",
    notYou: "Bu isteği siz göndermediyseniz bir şey yapmanız gerekmez; aboneliğiniz kapalı kalır.",
  },
} as const;
