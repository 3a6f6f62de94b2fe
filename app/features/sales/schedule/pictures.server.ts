import type { Reader } from "@database/connection";
import type { QuoteLine } from "~/features/sales/quotes/quote";
import { findPictures } from "~/platform/files/images.server";
import type { ScheduleLine } from "./schedule";

export async function withPictures(db: Reader, lines: QuoteLine[]): Promise<ScheduleLine[]> {
  const pictures = await findPictures(
    db,
    lines.map((line) => line.photoId),
  );
  return lines.map((line) => ({ ...line, picture: pictures.get(line.photoId) ?? null }));
}
