export const customerSheet = {
  columns: {
    id: "Müşteri No",
    name: "Müşteri",
    kind: "Tür",
    city: "Şehir",
    address: "Adres",
    taxOffice: "Vergi Dairesi",
    taxNumber: "Vergi No",
    discount: "İskonto",
    notes: "Notlar",
    contactName: "Yetkili",
    title: "Görevi",
    phone: "Telefon",
    email: "E-posta",
  },
  otherTitles: {
    id: "Müşteri Numarası",
    name: "Müşteri Adı,Müşteri Unvanı,Firma,Firma Adı,Firma İsmi,Firma Unvanı,Şirket,Şirket Adı,İşletme,İşletme Adı,Unvan,Unvanı,Ticari Unvan,Cari,Cari Adı,Cari İsmi,Cari Unvan,Cari Unvanı,Cari Hesap,Company,Customer",
    kind: "Türü,Müşteri Türü,Müşteri Tipi",
    city: "İl,İli,City",
    address: "Adresi,Açık Adres,Fatura Adresi,Address",
    taxOffice: "VD,V. Dairesi",
    taxNumber:
      "Vergi Numarası,Vergi Kimlik No,VKN,VKN/TCKN,TCKN/VKN,TCKN,Vergi No/TC No,T.C. Kimlik No,TC No",
    discount: "İskonto Oranı,İndirim,İndirim Oranı",
    notes: "Not,Açıklama,Notes",
    contactName:
      "Yetkili Kişi,Yetkili Adı,İlgili,İlgili Kişi,Ad Soyad,Adı Soyadı,İsim,İsim Soyisim,Name,Contact",
    title: "Görev,Pozisyon,Departman",
    phone:
      "Telefonu,Telefon No,Telefon Numarası,Tel,Tel No,Cep,Cep Tel,Cep Telefonu,İş Telefonu,Sabit Telefon,GSM,Mobil,Phone",
    email: "E-posta Adresi,E-mail,Mail,Mail Adresi",
  },
  // Folded.
  kinds: { company: "firma,sirket,kurumsal,tuzel,tuzel kisi", person: "sahis,kisi,bireysel,gercek kisi" },
  noHeader:
    "Dosyada müşteri adlarının sütunu bulunamadı. Başlık satırında Müşteri, Firma ya da Ad Soyad adlı bir sütun olmalı.",
  noName: "Müşterinin adı boş.",
  totalRow: "Bu bir toplam satırı.",
  tooLong: "{{column}} en fazla {{max}} karakter olabilir.",
  brokenLetters:
    "{{column}} sütununda bozuk harfler var. Dosyayı Excel (.xlsx) olarak kaydedip yeniden yükleyin.",
  formulaError: "{{column}} sütununda bir formül hatası var.",
} as const;
