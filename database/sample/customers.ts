/** What the seller knows beyond the sample quotes, from which the customers are gathered. */
export const sampleCustomers = [
  {
    name: "Örnek Butik Otel Ltd. Şti.",
    discountSteps: [500],
    notes: "Her ilkbahar bahçe mobilyasını yeniliyor. Öğleden sonra aranmayı tercih ediyor.",
    contacts: [
      {
        name: "Örnek Muhasebe Sorumlusu",
        title: "Muhasebe",
        phone: "0532 000 00 19",
        email: "muhasebe@example.com",
      },
    ],
  },
  {
    name: "Örnek Sahil Oteli A.Ş.",
    discountSteps: [1000],
    notes: "",
    contacts: [
      { name: "Örnek Otel Satın Alma", title: "", phone: "0532 000 00 04", email: "otel@example.com" },
    ],
  },
];
