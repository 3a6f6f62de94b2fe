export const followUp = {
  today: {
    title: "Bugün",
    everyone: "Herkes",
    own: "Benim işlerim",
    assignee: "Sorumlu: {{name}}",
    all: "Tümünü gör ({{total}})",
    drafted: "Taslağı henüz gönderilmedi",
    accepted: "Kabul: {{date}}",
    deposit: "Beklenen: {{amount}}",
    open: "Son gün: {{date}}",
    expired: "Süresi doldu: {{date}}",
    done: "Bugün yapılanlar",
    empty: "Bugün bekleyen iş yok",
    emptyText:
      "Yeni talepler, takip günü gelen teklifler, beklenen kaporalar ve geciken teslimatlar burada görünür.",
  },
  topics: {
    request: "Teklif bekleyen talepler",
    change: "Değişiklik isteyenler",
    message: "Yanıt bekleyen mesajlar",
    late: "Geciken teslimatlar",
    deposit: "Kaporası beklenenler",
    expiring: "Süresi dolmak üzere olan teklifler",
    reminder: "Takip günü gelenler",
  },
  results: { reached: "Görüşüldü", noAnswer: "Ulaşılamadı", wrote: "Yazıldı", rescheduled: "Tarih değişti" },
  openings: {
    first: "İlk açılış",
    last: "Son açılış",
    never: "Henüz açılmadı",
    opened: "Açıldı",
  },
  day: "Takip tarihi",
  dayHint: "O gün, Bugün sayfasında hatırlatılır. Hatırlatma istemiyorsanız boş bırakın.",
  standingHint: "İş o güne kadar sonuçlanmazsa Bugün sayfasında yeniden görünür.",
  badDay: "Bugünden başlayarak en çok {{years}} yıl sonrası için bir tarih seçin.",
  log: {
    title: "Görüşme Kaydet",
    result: "Sonuç",
    note: "Not",
    next: "Takip: {{date}}",
    needsDay: "Bu iş henüz sonuçlanmadı; ne zaman yeniden hatırlatılacağını seçin.",
    saved: "Görüşme kaydedildi.",
    savedUntil: "Kaydedildi. {{date}} günü yeniden hatırlatılacak.",
    undo: "Geri al",
    removed: "Görüşme kaydı silindi.",
  },
  messages: {
    request:
      "Merhaba {{name}}, teklif talebiniz bize ulaştı. Ayrıntıları konuşmak için ne zaman müsaitsiniz?",
    change:
      "Merhaba {{name}}, {{number}} numaralı teklifte istediğiniz değişiklik bize ulaştı; üzerinde çalışıyoruz.",
    late: "Merhaba {{name}}, {{number}} numaralı siparişinizin teslimatı öngördüğümüz tarihin gerisinde kaldı, özür dileriz. Yeni tarihi sizinle görüşmek isteriz. Siparişinizin durumu:",
    deposit:
      "Merhaba {{name}}, {{number}} numaralı siparişinizi üretime alabilmemiz için {{amount}} tutarındaki kaporayı bekliyoruz. Ödeme bilgileri bu bağlantıda:",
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
