/** Each belongs to that customer's sample quote. Some products are left unrated, so that the owner can try the form. */
export const sampleReviews = [
  {
    daysAgo: 24,
    name: "Örnek Bistro İşletmecisi",
    code: "SND-101",
    stars: 5,
    status: "approved",
    text: "Gün boyu içeri dışarı taşıyoruz; hem hafif hem sağlam. Hazeran oturaklar ilk günkü gibi duruyor.",
  },
  {
    daysAgo: 24,
    name: "Örnek Bistro İşletmecisi",
    code: "MSA-202",
    stars: 4,
    status: "approved",
    text: "İkisini birleştirince dört kişilik masa oluyor. Teslimat birkaç gün gecikti, ürünlerde sorun yok.",
  },
  { daysAgo: 23, name: "Örnek Bistro İşletmecisi", code: "TBR-403", stars: 5, status: "approved", text: "" },
  {
    daysAgo: 3,
    name: "Örnek Butik Otel Müdürü",
    code: "SND-101",
    stars: 4,
    status: "approved",
    text: "Ceviz rengi kahvaltı salonumuza çok yakıştı. Uzun oturan misafirler için minder ekledik.",
  },
  {
    daysAgo: 3,
    name: "Örnek Butik Otel Müdürü",
    code: "MSA-201",
    stars: 5,
    status: "approved",
    text: "Her tablanın damarı ayrı güzel. Taş zeminde bile sallanmıyor.",
  },
  {
    daysAgo: 1,
    name: "Örnek Butik Otel Müdürü",
    code: "KLT-304",
    stars: 5,
    status: "pending",
    text: "Lobide ilk dolan yer bu berjerler oluyor. Kumaşın rengi fotoğraftakiyle aynı.",
  },
] as const;
