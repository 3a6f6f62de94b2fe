import { framedOf, logoOf } from "~/features/content/pdf/pictures.server";
import {
  COLOR,
  LEFT,
  PAGE,
  STYLE,
  WIDTH,
  clamped,
  write,
  writeLine,
  type Sheet,
} from "~/features/content/pdf/sheet.server";
import { dayOf } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { PrintContent } from "./content.server";
import { drawQr } from "./qr.server";

const PHOTO_HEIGHT = 540;
const ON_DEEP = "#f2ece3";

export async function drawCover(app: App, sheet: Sheet, content: PrintContent): Promise<void> {
  const { cover, logo, brand, subtitle, tagline, at } = content;
  sheet.rect(0, 0, PAGE.width, PAGE.height).fill(COLOR.deep);
  const photo = cover && (await framedOf(app, cover, 1488, 1350));
  if (photo) sheet.image(photo, 0, 0, { width: PAGE.width, height: PHOTO_HEIGHT });
  const image = logo && (await logoOf(app, logo));
  if (logo && image) {
    const scale = Math.min(150 / logo.picture.width, 44 / logo.picture.height);
    const size = { width: logo.picture.width * scale, height: logo.picture.height * scale };
    sheet.rect(LEFT, 0, size.width + 36, size.height + 56).fill(logo.isLight ? COLOR.deep : COLOR.white);
    sheet.image(image, LEFT + 18, 38, size);
  }
  const top = photo ? PHOTO_HEIGHT : 240;
  const place = { x: LEFT, width: WIDTH };
  writeLine(sheet, [brand, { ...STYLE.title, size: 48, color: ON_DEEP }], { ...place, y: top + 96 });
  write(
    sheet,
    [clamped(sheet, [tagline, { ...STYLE.body, size: 12, color: ON_DEEP }], WIDTH, 2)],
    LEFT,
    top + 114,
    WIDTH,
  );
  const foot = PAGE.height - 56;
  sheet
    .moveTo(LEFT, foot - 34)
    .lineTo(LEFT + WIDTH, foot - 34)
    .lineWidth(0.4)
    .stroke(ON_DEEP);
  const title = [t("paper:print.catalogue"), subtitle].filter(Boolean).join(" · ");
  writeLine(sheet, [title, { ...STYLE.title, size: 20, color: ON_DEEP }], {
    x: LEFT,
    y: foot,
    width: WIDTH - 90,
  });
  writeLine(sheet, [dayOf(at).slice(0, 4), { ...STYLE.title, size: 20, color: ON_DEEP }], {
    ...place,
    y: foot,
    align: "right",
  });
}

export function drawBackCover(sheet: Sheet, { brand, contact, home }: PrintContent): void {
  sheet.addPage().rect(0, 0, PAGE.width, PAGE.height).fill(COLOR.deep);
  const width = WIDTH - 130;
  writeLine(sheet, [t("paper:print.closing"), { ...STYLE.title, size: 30, color: ON_DEEP }], {
    x: LEFT,
    y: 150,
    width: WIDTH,
  });
  writeLine(sheet, [brand, { ...STYLE.title, size: 22, color: ON_DEEP }], { x: LEFT, y: 640, width });
  const lines = [...contact, home?.replace(/^https?:\/\/|\/$/g, "") ?? ""].join("\n");
  write(
    sheet,
    [clamped(sheet, [lines, { ...STYLE.body, size: 10.5, color: ON_DEEP }], width, 8)],
    LEFT,
    654,
    width,
  );
  if (!home) return;
  sheet.roundedRect(LEFT + WIDTH - 104, 620, 104, 104, 6).fill(COLOR.white);
  drawQr(sheet, home, LEFT + WIDTH - 92, 632, 80);
}
