import { foldedWords } from "~/lib/turkish-text";

const LEGAL_FORM = /\b(a s|as|anonim|ltd|limited|sti|sirketi|san|sanayi|tic|ticaret|ve)\b/g;
const COURTESIES = ["bey", "hanim", "sayin"];

/** The same for "Örnek Otel" and "ÖRNEK OTEL A.Ş.". */
export function nameKey(name: string): string {
  const words = foldedWords(name).join(" ");
  return words.replace(LEGAL_FORM, "").replace(/ +/g, " ").trim() || words || name;
}

/** "Örnek Otel" may be "Örnek Otel Turizm A.Ş."; "Örnek Kafe" is not. */
export function isSameCompany(one: string, other: string): boolean {
  return isWithin(nameKey(one).split(" "), nameKey(other).split(" "));
}

/** "Ayşe Hanım" may be "Ayşe Yılmaz"; "Mehmet Yılmaz" is not. */
export function isSamePerson(one: string, other: string): boolean {
  const wordsOf = (name: string): string[] =>
    foldedWords(name).filter((word) => /\p{L}{2}/u.test(word) && !COURTESIES.includes(word));
  return isWithin(wordsOf(one), wordsOf(other));
}

function isWithin(one: string[], other: string[]): boolean {
  const [fewer, more] = one.length < other.length ? [one, other] : [other, one];
  return fewer.length > 0 && fewer.every((word) => more.includes(word));
}
