export const forms = {
  disk: {
    full: "Sunucumuzda yer kalmadığı için kaydedemedik. Yazdıklarınız duruyor; lütfen biraz sonra yeniden gönderin veya bizi arayın.",
    unwritable:
      "Sunucumuz şu anda kayıt yapamıyor. Yazdıklarınız duruyor; lütfen biraz sonra yeniden gönderin veya bizi arayın.",
  },
  form: {
    sending: "Gönderiliyor...",
    invalid: "Gönderilemedi. Lütfen işaretli alanları düzeltin.",
    unreachable: "Sunucuya ulaşılamadı. Yazdıklarınız duruyor; bağlantınızı kontrol edip yeniden gönderin.",
    tooMany:
      "Kısa sürede çok fazla form gönderildi. Yazdıklarınız duruyor; lütfen {{minutes}} dakika sonra yeniden gönderin.",
    leaveBlank: "Bu alanı boş bırakın",
    consentRequired: "KVKK onayı gereklidir",
    privacyLink: "Gizlilik metnini okuyun",
  },
} as const;
