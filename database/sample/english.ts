/** Words on the sample's quotes, which are written after the rest is translated. */
export const sampleQuoteEnglish = {
  "Sipariş onayından sonra 20 iş günü": "20 working days from order",
  "Havale veya EFT ile": "By bank transfer",
  Nakliye: "Delivery",
  "Nakliye ve montaj": "Delivery and installation",
};

const SAMPLE_PROJECT = "> This project is a sample, and belongs to no real business.";

/** By the Turkish text, or by its beginning and an ellipsis. Most posts are left for the owner to find untranslated. */
// prettier-ignore
export const sampleEnglish: Record<string, string> = {
  Sandalyeler: "Chairs", "Ahşap, metal ve döşemeli": "Wood, metal and upholstered",
  Masalar: "Tables", "İki kişilikten ziyafet boyuna": "From tables for two to banquets",
  "Koltuk ve Kanepeler": "Sofas and Armchairs", "Kanepe, berjer ve sedir": "Sofas, armchairs and banquettes",
  "Bar Tabureleri": "Bar Stools", "Bar ve tezgâh boyunda": "At bar and counter height",
  "Dış Mekân": "Outdoor", "Teras, bahçe ve havuz başı": "Terrace, garden and poolside",
  "Teras ve Bahçe": "Terrace and Garden", "Açık havada yemek için": "For dining outdoors",
  "Bahçe Sandalyeleri": "Garden Chairs", "İstiflenen, güneşe dayanıklı": "Stackable and sun-proof",
  "Bahçe Masaları": "Garden Tables", "Suyu akıtan tablalarla": "With free-draining tops",
  "Havuz Başı": "Poolside", "Şezlong ve şemsiye": "Loungers and parasols",
  Bistro: "Bistro", Lobi: "Lobby",
  "Masif ahşap ve hazerandan…": "Chairs, stools and tables in solid wood and cane, made to go together. They furnish a small café or a long bar in one style.",
  "Konukların beklerken…": "Seating that makes waiting a pleasure: soft fabrics, walnut legs and brass details.",

  Kumaş: "Fabric", Ahşap: "Wood", Metal: "Metal",
  Ceviz: "Walnut", Doğal: "Natural", Siyah: "Black", Yeşil: "Green", Krem: "Cream", Hardal: "Mustard", Taba: "Tan",
  Bordo: "Burgundy", Tik: "Teak", Ekru: "Ecru", Kiremit: "Terracotta", Kum: "Sand", Duman: "Smoke", Adaçayı: "Sage",
  "Fildişi Bukle": "Ivory Bouclé", "Tarçın Bukle": "Cinnamon Bouclé", "Kömür Bukle": "Charcoal Bouclé",
  "Zümrüt Kadife": "Emerald Velvet", "Gece Kadife": "Midnight Velvet", "Açık Meşe": "Light Oak", "Füme Meşe": "Smoked Oak",
  Pirinç: "Brass", Antrasit: "Anthracite", Krom: "Chrome",
  "Kumaş Sınıfı": "Fabric grade", Ölçü: "Size", Tabla: "Top",
  "A (Dokuma)": "A (Woven)", "B (Bukle)": "B (Bouclé)", "C (Kadife)": "C (Velvet)", "Beyaz Mermer": "White Marble", Traverten: "Travertine",

  İskelet: "Frame", Yanmazlık: "Fire rating", Martindale: "Martindale", devir: "rubs", "Kullanım Alanı": "Suitable for",
  "Demonte Teslim": "Delivered flat-packed", "Koli Adedi": "Pieces per carton", Bakım: "Care",
  "BS 5852": "BS 5852", "EN 1021": "EN 1021",
  Kafe: "Café", Restoran: "Restaurant", Otel: "Hotel", Bar: "Bar", "Toplantı salonu": "Meeting room",
  "Nemli bezle silip kurulayın.": "Wipe with a damp cloth, then dry.",
  "Elektrikli süpürgeyle…": "Vacuum on a low setting.",
  "Sezon başında tik yağı sürün.": "Apply teak oil at the start of the season.",
  "Asitli temizleyici kullanmayın.": "Do not use acidic cleaners.",
  "Deri bakım kremiyle silin.": "Wipe with leather cream.",
  "Ön ve yan görünüş (örnek)": "Front and side views (sample)",
  "Ahşap bakım kılavuzu (örnek)": "Wood care guide, in Turkish (sample)",

  "Otel, restoran ve kafeler için proje mobilyası": "Contract furniture for hotels, restaurants and cafés",
  "Otel, restoran ve kafeler için sandalye…": "Chairs, tables, sofas, bar stools and outdoor furniture for hotels, restaurants and cafés.",
  "Misafiriniz kalkmak istemesin": "Give your guests a reason to linger",
  "Lobi, restoran ve teraslar için…": "Made to your size and finish, for lobbies, restaurants and terraces.",
  "Koleksiyonu İncele": "View the range",
  "Yoğun servise göre üretildi": "Built for a busy service",
  "Gün boyu çekilip itilen…": "Chairs that work all day, and tables that never wobble.",
  "Sandalyeleri Gör": "See the chairs",
  "Terasınız dört mevsime hazır": "A terrace for all seasons",
  "Güneşe, yağmura ve tuzlu havaya…": "Solid teak that stands up to sun, rain and salt air.",
  "Dış Mekânı Keşfet": "Explore outdoor",
  "Örnek kafe turu": "Sample café tour", "Örnek teras turu": "Sample terrace tour",
  "Yeşil kadife sedirin önünde…": "Café tables and bistro chairs by a green velvet banquette",
  "Deniz manzaralı terasta…": "Two teak loungers under a parasol, on a terrace above the sea",
  "Otel lobisinde krem kanepe…": "A cream sofa, armchairs and a stone coffee table in a hotel lobby",
  "Yivli ceviz tezgâhın…": "Four leather stools at a fluted walnut bar",
  "Terasta çıtalı tik masa…": "A slatted teak table and armchairs on a terrace",
  "Gün ışığında yuvarlak…": "A round marble table and oak chairs in daylight",

  "Teras sezonuna %15…": "Get ready for the terrace season with 15% off",
  "Tik masa, sandalye ve şezlonglar…": "Teak tables, chairs, loungers and parasols are reduced while the offer runs.",
  "Seçili bar taburelerinde…": "10% off selected bar stools",
  "Masif ahşap Tünek…": "Refresh your bar with the solid wood Tünek or the leather Sumru.",
  "Lobinizi %20…": "Refresh your lobby with 20% off",
  "Kanepe, berjer ve sedirlerle…": "Welcome your guests to a new lobby of sofas, armchairs and banquettes.",
  "Yalnızca bu sayfada listelenen…": "Applies only to the products listed on this page.\nIt cannot be combined with other discounts; the lowest price applies.\nThis is a sample, not a real offer.",

  "Her gün kullanılan mekânlar…": "We make furniture for places that are used every day",
  "Örnek Mobilya olarak…": "We make chairs, tables and seating for hotels, restaurants and cafés. Every step, from design to delivery, happens in our own workshop.",
  "Küçük bir atölyeden bugüne": "From a small workshop to today",
  "2009'da, iki tezgâhlı…": [
    "We began in 2009, in a workshop with two benches, making chairs for the café down the road. That job taught us that a chair pulled out a hundred times a day cannot be made like one for the home.",
    "Today we furnish whole venues, from lobby to terrace. Our method has not changed: **we listen, we measure, and we make nothing until you have approved a sample.**",
    "> The story, figures, team and certificates on this page are samples, and belong to no real business.",
  ].join("\n\n"),
  "Yıllık deneyim": "Years of experience", Müşteri: "Customers", "Tamamlanan proje": "Projects completed", Sertifika: "Certificates",
  Dayanıklılık: "Durability", "Birleşim yerlerini…": "We choose joints, fabrics and finishes for heavy use.",
  "Ölçüye göre üretim": "Made to measure", "Mekânı mobilyaya değil…": "We fit the furniture to the room, not the room to the furniture.",
  "Zamanında teslim": "On time", "Üretimi açılış gününüze…": "We plan around your opening day, and keep you posted at every stage.",
  "Uzun ömür": "Made to last", "Onarılabilen…": "We design pieces that can be repaired and reupholstered.",
  "Genel Müdür": "Managing Director", Yönetim: "Management", "Projeleri ilk görüşmeden…": "Follows each project from the first meeting to delivery.",
  "Tasarım Sorumlusu": "Head of Design", Tasarım: "Design", "Yerleşim planını çizer…": "Draws the layout, and chooses finishes and fabrics with you.",
  "Atölye Şefi": "Workshop Manager", Üretim: "Production", "Her ürünü paketlenmeden…": "Checks every piece before it is packed.",
  "ISO 9001": "ISO 9001", "Kalite yönetim sistemi": "Quality management system",
  TSE: "TSE", "Türk standartlarına uygunluk": "Conforms to Turkish standards",
  CE: "CE", "Avrupa mevzuatına uygunluk": "Conforms to European rules",
  FSC: "FSC", "Sorumlu ormancılık": "Responsible forestry",

  Genel: "General", Ürünler: "Products", "Sipariş ve Teslimat": "Orders and Delivery",
  "Ödeme ve Faturalama": "Payment and Invoicing", "İade ve Değişim": "Returns and Exchanges",
  "Hangi işletmelere…": "Who do you work with?",
  "Otel, restoran ve kafeler ile…": "Hotels, restaurants, cafés and the architects who design them. Get in touch for a single table or a whole project.",
  "Ürünleri yakından…": "Can I see the furniture in person?",
  "Evet. Çalışma saatlerimizde…": "Yes. You are welcome at our showroom during opening hours. The address and directions are on our [contact page](/contact).",
  "Ürünlerin garanti…": "How long is the guarantee?",
  "Bütün ürünlerimiz üretim…": "Everything we make is guaranteed for **2 years** against faults in materials and workmanship.",
  "Özel ölçü ve renkte…": "Do you make bespoke sizes and finishes?",
  "Evet. [Kataloğumuzdaki]…": "Yes. We can make any design in [our catalogue](/products) to your size, in your choice of wood and fabric.",
  "Siparişim ne zaman…": "When will my order arrive?",
  "Stoktaki ürünler…": "Stock items are delivered in **3–7 working days**, and bespoke orders in **15–30**.",
  "Kargo ücreti ödeyecek…": "Do you charge for delivery?",
  "**1000 TL**…": "Delivery within Turkey is free on orders of **₺1,000** or more.",
  "Taksitle ödeyebilir…": "Can I pay in instalments?",
  "Evet. Kredi kartıyla…": "Yes, in **up to 12 instalments** by credit card.",
  "Fiyatlara KDV…": "Do your prices include VAT?",
  "Katalogdaki fiyatlara KDV…": "No. Each product's page also shows its price with VAT. We invoice in the name of your business.",
  "Aldığım ürünü iade…": "Can I return something?",
  "Teslimattan sonraki **14 gün**…": "Yes, within **14 days** of delivery. Return carriage is at your cost.",
  "Değişim yapıyor…": "Do you offer exchanges?",
  "Evet. Teslimattan sonraki…": "Yes. You can ask for an exchange within **15 days** of delivery.",

  "Örnek Mahallesi…": "0 Sample Street, Istanbul, Turkey",
  "Pazartesi - Cuma…": "Monday to Friday: 09:00–18:00\nSaturday: 09:00–16:00\nSunday: closed",
  "Örnek metro istasyonuna…": "We are ten minutes' walk from the sample metro station.",
  "09:00 - 18:00 (Pazartesi - Cuma)": "09:00–18:00, Monday to Friday",
  "2 Yıl Garanti": "2-year guarantee", "14 Gün İade": "14-day returns",

  İstanbul: "Istanbul", İzmir: "Izmir", Bodrum: "Bodrum",
  "Örnek Teras Restoran": "Sample Terrace Restaurant", "Örnek Köşe Kafe": "Sample Corner Café", "Örnek Butik Otel": "Sample Boutique Hotel",
  "Denize bakan bir teras…": `A terrace above the sea had to serve sunbathers by day and diners by night.\n\nSolid teak was chosen for the salt air. With loungers on wheels and chairs that stack, the terrace changes over in half an hour.\n\n${SAMPLE_PROJECT}`,
  "Dar bir köşe…": `A narrow corner shop had to seat as many guests as it could, without slowing the service.\n\nA velvet banquette along the wall leaves no chairs to pull out. The square tables in front of it join up for larger parties, and the window is kept for the marble table.\n\n${SAMPLE_PROJECT}`,
  "Lobinin bir bekleme…": `The lobby was to feel like a sitting room, rather than a waiting room.\n\nSmall groups of seats took the place of one large suite. Bouclé armchairs gather round a cream sofa, in fabrics chosen for all-day use.\n\nThe same walnut carries on into the bar and its stools, so that in the evening the two become one room.\n\n${SAMPLE_PROJECT}`,

  "Mekân Planlama": "Planning", "Seçim Rehberi": "Buying guides",
  "Proje Ekibi": "Projects team", "Satış Ekibi": "Sales team", "Atölye Ekibi": "Workshop team",
  "Tik bahçe mobilyası…": "How to get teak furniture ready for the season",
  "Tik, doğal yağı…": `Teak's natural oil protects it from rain and sun, but outdoors it turns from honey to silver-grey. This is only a change of surface colour, not damage. One day at the start of the season is usually all it needs.

## Clean it in four steps

1. Brush off dust and leaves.
2. Wash along the grain with warm, soapy water and a soft brush.
3. Rinse well, and let it dry completely in the shade.
4. Smooth any raised grain with fine sandpaper.

> Never use a pressure washer or a wire brush. Both lift the fibres, and the surface then soils faster.

## To keep its colour

Apply a thin coat of teak protector to the clean, dry wood, trying it first under the table.

Finally, check every screw. Wood moves through the winter, and fixings can work loose.`,
  "Bar taburesinde doğru…": "How to find the right height for a bar stool",
  "Bar taburesi seçerken…": `The first measure to look at is the seat height, not the overall height. With 25–30 cm between the seat and the counter top, knees have room and arms rest naturally.

## Measure your counter

| Counter height | Seat height |
| --- | --- |
| 90 cm | 60–65 cm |
| 100 cm | 70–75 cm |
| 110 cm | 80–85 cm |

If the top is thick, or has drawers beneath, measure the knee room too.

## How many will fit?

Allow about 60 cm of counter for each guest, or 70 cm for stools that swivel or have arms. A three-metre bar takes five plain stools, or four with arms.

## Mind the footrest

It is the first part of a stool to wear, and metal ones last longer. If your guests also eat at the bar, choose a stool with a back.`,
};
