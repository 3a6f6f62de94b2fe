import { isEmblem } from "~/features/settings/emblem";
import type { Logo } from "~/features/settings/site";
import { COLOR, LEFT, RIGHT, rule, STYLE, WIDTH, writeLine, type Sheet } from "./sheet.server";

const HEAD = { top: 44, height: 48 };
const LOGO_WIDTH = 170;

export interface Letterhead {
  brand: string;
  logo: Logo | null;
  title: string;
  number: string;
}

/** `image` is the logo as `logoOf` gives it. Gives the y of the rule below. */
export function drawLetterhead(sheet: Sheet, head: Letterhead, image: string | null): number {
  drawBrand(sheet, head, image);
  const place = { x: RIGHT - 200, width: 200, align: "right" } as const;
  writeLine(sheet, [head.title, STYLE.title], { ...place, y: HEAD.top + 24 });
  writeLine(sheet, [head.number, { ...STYLE.eyebrow, size: 10.5 }], { ...place, y: HEAD.top + 42 });
  const ruleY = HEAD.top + HEAD.height + 14;
  rule(sheet, ruleY, COLOR.ink);
  return ruleY;
}

function drawBrand(sheet: Sheet, { brand, logo }: Letterhead, image: string | null): void {
  const writeName = (indent: number, y: number): void => {
    writeLine(sheet, [brand, { ...STYLE.title, size: 20 }], {
      x: LEFT + indent,
      y,
      width: WIDTH - 200 - indent,
    });
  };
  if (!logo || !image) return writeName(0, HEAD.top + 24);
  const padding = logo.isLight ? 8 : 0;
  const { width, height } = logo.picture;
  const scale = Math.min(LOGO_WIDTH / width, (HEAD.height - 2 * padding) / height);
  const size = { width: width * scale, height: height * scale };
  const y = HEAD.top + (HEAD.height - size.height) / 2;
  if (logo.isLight)
    sheet
      .roundedRect(LEFT, y - padding, size.width + 2 * padding, size.height + 2 * padding, 5)
      .fill(COLOR.deep);
  sheet.image(image, LEFT + padding, y, size);
  if (isEmblem(logo)) writeName(size.width + 2 * padding + 10, HEAD.top + 31);
}
