/** `file` is in the folder `documents`. */
export const sampleDocuments = [
  {
    file: "SND-101.dxf",
    fileName: "SND-101 örnek çizim.dxf",
    title: "Ön ve yan görünüş (örnek)",
    codes: ["SND-101"],
  },
  {
    file: "ahsap-bakimi.pdf",
    fileName: "Örnek ahşap bakım kılavuzu.pdf",
    title: "Ahşap bakım kılavuzu (örnek)",
    codes: ["SND-101", "SND-102", "MSA-203", "TBR-401", "TBR-403"],
  },
];
