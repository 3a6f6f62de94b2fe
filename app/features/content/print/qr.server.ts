import { encode } from "uqr";
import { COLOR, type Sheet } from "~/features/content/pdf/sheet.server";

/** Also a link, for those who read on a screen. The page around it is its quiet zone. */
export function drawQr(sheet: Sheet, address: string, x: number, y: number, side: number): void {
  const { data, size } = encode(address, { ecc: "L", border: 0 });
  sheet
    .save()
    .translate(x, y)
    .scale(side / size);
  data.forEach((modules, row) => {
    for (const { 0: run, index } of modules.map(Number).join("").matchAll(/1+/g))
      sheet.rect(index, row, run.length, 1);
  });
  sheet.fill(COLOR.ink).restore().link(x, y, side, side, address);
}
