const TURKISH_LENGTH = 26;

export function compactIban(text: string): string {
  return text.replace(/[\s-]/g, "").toUpperCase();
}

export function formatIban(iban: string): string {
  return iban.replace(/.{4}(?=.)/g, "$& ");
}

/** Checks a compact IBAN's shape and its two check digits (ISO 13616). */
export function isIban(iban: string): boolean {
  if (!/^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/.test(iban)) return false;
  if (iban.startsWith("TR") && iban.length !== TURKISH_LENGTH) return false;
  const digits = (iban.slice(4) + iban.slice(0, 4)).replace(/[A-Z]/g, (letter) =>
    String(parseInt(letter, 36)),
  );
  return BigInt(digits) % 97n === 1n;
}
