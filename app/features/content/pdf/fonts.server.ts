import anyAscii from "any-ascii";
import { create, type Font } from "fontkit";
import dejavuData from "~/ui/fonts/dejavu-sans.ttf?inline";
import frauncesData from "~/ui/fonts/fraunces.ttf?inline";
import regularData from "~/ui/fonts/inter-regular.otf?inline";
import semiboldData from "~/ui/fonts/inter-semibold.otf?inline";

// Inlined, so that they are part of the server's bundle wherever that goes.
export const FONTS = {
  regular: load(regularData),
  semibold: load(semiboldData),
  display: load(frauncesData),
  fallback: load(dejavuData),
};

export type FontName = keyof typeof FONTS;

/** Text that one font draws in one direction. */
export interface Run {
  text: string;
  font: FontName;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}|[^\P{Cc}\n]/gu;
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\u20E3/u;
const WITH_MARKS = /\P{M}\p{M}*|\p{M}+/gu;
const RTL_LETTER = String.raw`(?=\p{L})[\p{scx=Arabic}\p{scx=Hebrew}]`;
const RTL_WORD = String.raw`(?:${RTL_LETTER}\p{M}*)+`;
const NEUTRAL = String.raw`[^\p{L}()]`;
const ASIDE = String.raw`\((?:${RTL_LETTER}|${NEUTRAL})*\)`;
const NUMBER = String.raw`\p{N}+(?:[.,:/]\p{N}+)*`;
const RTL_PHRASE = new RegExp(
  String.raw`(${RTL_WORD}(?:${NEUTRAL}*?(?:${RTL_WORD}|${NUMBER}|${ASIDE}))*)`,
  "u",
);
const LTR_PHRASE = String.raw`\p{L}(?:(?:(?!${RTL_LETTER})[^()])*(?!${RTL_LETTER})[\p{L}\p{N}])?`;
const RTL_PIECES = new RegExp(`${RTL_WORD}|${NUMBER}|${LTR_PHRASE}|.`, "gu");
const STARTS_RTL = new RegExp(String.raw`^\P{L}*${RTL_LETTER}`, "u");
const ARABIC_DIGITS = /[\u0660-\u0669\u06F0-\u06F9]/u;
const MIRRORED: Record<string, string> = { "(": ")", ")": "(", "[": "]", "]": "[", "«": "»", "»": "«" };

function load(address: string): { data: Buffer; face: Font } {
  const data = Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
  return { data, face: create(data) as Font };
}

function has(font: FontName, text: string): boolean {
  return Array.from(text).every((character) =>
    FONTS[font].face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
}

/** What no font has is left out if it is an emoji, and otherwise spelt in Latin letters: ㎡ as m2, 北京 as BeiJing. */
export function printable(text: string): string {
  const canDraw = (part: string): boolean => has("regular", part) || has("fallback", part);
  return text
    .replace(/[\t\u2028\u2029]/g, " ")
    .replace(INVISIBLE, "")
    .normalize()
    .replace(/./gu, (character) => {
      if (canDraw(character)) return character;
      if (EMOJI.test(character)) return "";
      const plain = character.normalize("NFKC");
      return canDraw(plain) ? plain : anyAscii(character) || "?";
    });
}

/** One line of printable text, from left to right. fontkit turns a word around, but not the order of words. */
export function runsOf(line: string, wanted: FontName): Run[] {
  // A sans-serif letter in a serif word would look like a misprint.
  const font = wanted === "display" && !has(wanted, line) ? "regular" : wanted;
  // A line that starts in Arabic runs from the right as a whole, around any Latin words in it.
  return (STARTS_RTL.test(line) ? ["", line] : line.split(RTL_PHRASE)).flatMap((part, index) => {
    if (index % 2 === 0) return byFont(part, font);
    return (part.match(RTL_PIECES) ?? [])
      .toReversed()
      .flatMap((piece) => byFont(MIRRORED[piece] ?? piece, font));
  });
}

function byFont(text: string, wanted: FontName): Run[] {
  const runs: Run[] = [];
  for (const letter of text.match(WITH_MARKS) ?? []) {
    const font = has(wanted, letter) ? wanted : "fallback";
    const last = runs.at(-1);
    // Each alone, because fontkit would turn a number of Arabic digits around too.
    if (last?.font === font && !ARABIC_DIGITS.test(letter)) last.text += letter;
    else runs.push({ text: letter, font });
  }
  return runs;
}
