export const batches = {
  nav: "Toplu İşlem",
  kinds: {
    import: {
      title: "İçe Aktarma",
      recent: "Son içe aktarmalar",
      effect:
        "Güncellenen ürünler eski hâline döner. Eklenen ürünler silinir; eklenen kategori ve renkler de kullanılmıyorsa silinir.",
    },
    prices: {
      title: "Toplu Fiyat Değişikliği",
      recent: "Son fiyat değişiklikleri",
      effect: "Ürünler önceki fiyatlarına döner. Geri alınan fiyatlar, fiyat geçmişinde kalır.",
    },
  },
  counts: { created: "{{total}} ürün eklendi", updated: "{{total}} ürün güncellendi" },
  keptFor: "Her işlem {{days}} gün boyunca geri alınabilir.",
  undoableUntil: "Bu işlem {{date}} tarihine kadar geri alınabilir.",
  undo: "Geri Al",
  undoTitle: "İşlemi Geri Al",
  question: "“{{label}}” işlemini geri almak istediğinize emin misiniz?",
  spared:
    "Sonradan düzenlenen, silinen ya da kullanılmaya başlanan kayıtlara dokunulmaz; bunların listesini işlemden sonra görürsünüz.",
  confirm: "Evet, Geri Al",
  undoing: "Geri alınıyor...",
  undone: "İşlem geri alındı.",
  undoneBadge: "Geri alındı",
  undoneAt: "Bu işlem {{date}} tarihinde geri alındı.",
  undoFailed: "İşlem geri alınamadı. Lütfen tekrar deneyin.",
  alreadyUndone: "Bu işlem zaten geri alınmış.",
  written: "Etkilenen kayıtlar ({{total}})",
  left: "Dokunulmayan kayıtlar ({{total}})",
  leftText: "Bu kayıtlar işlemden sonra değiştiği ya da kullanıldığı için olduğu gibi bırakıldı.",
  nothingLeft: "Bütün değişiklikler geri alındı.",
  added: "Eklendi",
  changed: "Güncellendi",
  subjects: { products: "Ürün", categories: "Kategori", finishes: "Renk" },
  leftBecause: {
    edited: "Sonradan düzenlenmiş",
    deleted: "Sonradan silinmiş",
    inUse: "Kullanımda",
    categoryGone: "Eski kategorisi silinmiş",
  },
} as const;
