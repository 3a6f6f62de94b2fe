export const specificationRules = {
  nameTaken: "Bu adda bir teknik özellik zaten var.",
  builtIn:
    "“{{name}}” her üründe hazır bulunan bir alandır. Değeri o alana yazın; başka bir bilgiyse “Koli ağırlığı” veya “Ayak malzemesi” gibi ayırt edici bir ad verin.",
  tooMany: "En fazla {{max}} teknik özellik tanımlanabilir.",
  tooManyChoices: "En fazla {{max}} seçenek yazılabilir.",
  tooLong: "Bir değer en fazla {{max}} karakter olabilir.",
  tooLarge: "En fazla {{max}} olabilir.",
  notYesNo: "“{{text}}” anlaşılamadı. Evet ya da Hayır yazın.",
} as const;
