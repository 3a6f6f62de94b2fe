export const attachments = {
  offer: "Plan, fotoğraf veya liste ekleyin",
  field: "Dosyalar",
  choose: "Dosya Seç",
  hint: "En fazla {{max}} dosya, her biri en çok {{megabytes}} MB: PDF, fotoğraf, çizim (DWG, DXF), Excel, Word veya ZIP.",
  private: "Dosyalarınız sitede yayımlanmaz; yalnızca biz ve talebinizin bağlantısını açanlar görür.",
  remove: "Çıkar: {{name}}",
  held: "Şu dosyalar yüklendi ve talebinizle gönderilecek. İstemediğinizin işaretini kaldırın.",
  fromBuyer: "Gönderdiğiniz Dosyalar",
  fromSeller: "Teklifin Ekleri",
  notTaken: "Alınamadı",
  gone: "Dosya bulunamadı; kaldırılmış olabilir.",
  leftOutTitle: "Talebiniz Alındı, Dosyalar Eksik",
  leftOut:
    "Bazı dosyalarınızı şu anda alamadık; talebiniz onlar olmadan kaydedildi. Lütfen bunları e-postayla veya WhatsApp'tan iletin.",
  notSent: "Talebiniz henüz gönderilmedi. Dosyalarla ilgili uyarıya bakıp yeniden gönderin.",
  problems: {
    type: "“{{name}}” eklenmedi: Bu dosya türü kabul edilmiyor. PDF olarak veya ZIP içinde gönderebilirsiniz.",
    large: "“{{name}}” eklenmedi: {{megabytes}} MB sınırını aşıyor.",
    empty: "“{{name}}” eklenmedi: Dosya boş.",
    many: "“{{name}}” eklenmedi: Bir seferde en fazla {{max}} dosya gönderilebilir.",
    gone: "“{{name}}” artık bizde değil; lütfen yeniden seçin.",
  },
} as const;
