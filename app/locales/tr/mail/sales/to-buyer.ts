/** What the panel's WhatsApp and e-mail buttons start a message with. */
export const toBuyer = {
  reply: {
    subject: "Re: {{subject}}",
    plainSubject: "Mesajınız hakkında",
    greeting: "Merhaba {{name}}, sitemizden gönderdiğiniz mesaj için yazıyoruz.",
  },
  opening: {
    request: {
      greeting: "Merhaba {{name}}, teklif talebiniz için yazıyoruz.",
      subject: "Teklif talebiniz hakkında",
    },
    offer: {
      greeting: "Merhaba {{name}}, {{number}} numaralı teklifimiz için yazıyoruz.",
      subject: "{{number}} numaralı teklifimiz hakkında",
    },
  },
  share: {
    open: "Merhaba {{name}}, {{number}} numaralı teklifimiz hazır. Bu bağlantıdan inceleyip yanıtlayabilirsiniz: {{link}}",
    change:
      "Merhaba {{name}}, {{number}} numaralı teklifle ilgili talebinizi aldık. Yeni teklifiniz hazır olduğunda bu bağlantıda görünecek: {{link}}",
    expired:
      "Merhaba {{name}}, {{number}} numaralı teklifimizin süresi doldu. Bu bağlantıdan yeni bir teklif isteyebilirsiniz: {{link}}",
    accepted:
      "Merhaba {{name}}, {{number}} numaralı teklifimizi kabul ettiğiniz için teşekkür ederiz. Teklife bu bağlantıdan ulaşabilirsiniz: {{link}}",
    deposit:
      "Merhaba {{name}}, {{number}} numaralı siparişiniz için teşekkür ederiz. Ödeme bilgilerini ve siparişinizin durumunu bu bağlantıda görebilirsiniz: {{link}}",
    production:
      "Merhaba {{name}}, {{number}} numaralı siparişiniz üretimde. Durumunu bu bağlantıdan izleyebilirsiniz: {{link}}",
    shipping:
      "Merhaba {{name}}, {{number}} numaralı siparişiniz sevkiyat aşamasında. Ayrıntılar bu bağlantıda: {{link}}",
    delivered:
      "Merhaba {{name}}, {{number}} numaralı siparişinizi güle güle kullanın. Deneyiminizi bu bağlantıdan paylaşırsanız seviniriz: {{link}}",
    declined:
      "Merhaba {{name}}, {{number}} numaralı teklife verdiğiniz yanıtı aldık. Fikriniz değişirse yeni bir teklif hazırlayabiliriz. Önceki teklif bu bağlantıda: {{link}}",
    amendment:
      "Merhaba {{name}}, {{number}} numaralı siparişinizdeki değişiklik hazır. Bu bağlantıdan inceleyip onaylayabilirsiniz: {{link}}",
    cancelled: "Merhaba {{name}}, {{number}} numaralı siparişiniz iptal edildi: {{link}}",
    withdrawn:
      "Merhaba {{name}}, {{number}} numaralı teklifimizi geri çektik; teklif artık geçerli değil: {{link}}",
  },
  followUp: {
    request:
      "Merhaba {{name}}, teklif talebiniz bize ulaştı. Ayrıntıları konuşmak için ne zaman müsaitsiniz?",
    change:
      "Merhaba {{name}}, {{number}} numaralı teklifte istediğiniz değişiklik bize ulaştı; üzerinde çalışıyoruz.",
    late: "Merhaba {{name}}, {{number}} numaralı siparişinizin teslimatı öngördüğümüz tarihe yetişmedi; özür dileriz. Yeni tarihi sizinle görüşmek isteriz. Siparişinizin durumu:",
    deposit:
      "Merhaba {{name}}, {{number}} numaralı siparişinizi üretime alabilmemiz için {{amount}} tutarındaki kaporayı bekliyoruz. Ödeme bilgileri bu bağlantıda:",
    balance:
      "Merhaba {{name}}, {{number}} numaralı siparişinizin {{amount}} tutarındaki kalan ödemesini hatırlatmak isteriz. Ödeme bilgileri bu bağlantıda:",
    plainDeposit:
      "Merhaba {{name}}, {{number}} numaralı siparişinizi üretime alabilmemiz için kaporayı bekliyoruz. Siparişiniz bu bağlantıda:",
    expiring:
      "Merhaba {{name}}, {{number}} numaralı teklifimiz {{date}} günü sonuna kadar geçerli. Bu bağlantıdan inceleyip yanıtlayabilirsiniz:",
    open: "Merhaba {{name}}, {{number}} numaralı teklifimizi inceleme fırsatınız oldu mu? Sorularınız varsa yardımcı olmak isteriz. Teklif bu bağlantıda:",
    expired:
      "Merhaba {{name}}, {{number}} numaralı teklifimizin süresi doldu. İhtiyacınız sürüyorsa bu bağlantıdan yeni bir teklif isteyebilirsiniz:",
    order: "Merhaba {{name}}, {{number}} numaralı siparişiniz için yazıyoruz. Siparişinizin durumu:",
    other:
      "Merhaba {{name}}, daha önce görüştüğümüz {{number}} numaralı teklif için yazıyoruz. Size yardımcı olabileceğimiz bir konu var mı?",
  },
} as const;
