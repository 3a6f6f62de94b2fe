export const specificationRules = {
  nameTaken: "Bu adda bir teknik özellik zaten var.",
  tooMany: "En fazla {{max}} teknik özellik tanımlanabilir.",
  tooManyChoices: "En fazla {{max}} seçenek yazılabilir.",
  tooLong: "Bir değer en fazla {{max}} karakter olabilir.",
  tooLarge: "En fazla {{max}} olabilir.",
  notYesNo: "“{{text}}” anlaşılamadı. Evet ya da Hayır yazın.",
} as const;
