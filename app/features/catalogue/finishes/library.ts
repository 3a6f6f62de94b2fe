import type { ImageField } from "~/lib/picture";
import type { Finish } from "./finish";

export const FINISH_PHOTO: ImageField<"image"> = { name: "image", kind: "photo", max: 1 };

/** For adding many finishes at once. Each photo is a row with a name. */
export const FINISH_PHOTOS: ImageField<"photos"> = { name: "photos", kind: "photo", max: 100 };
export const MAX_LISTED_NAMES = 200;

const FEW_COLOURS = 8;

/** An owner who has only a few plain colours is not shown the tools for groups and selections. */
export function isPlainLibrary(finishes: Finish[]): boolean {
  return finishes.length <= FEW_COLOURS && finishes.every(({ group, photo }) => !group && !photo);
}

export function groupNames(finishes: Finish[]): string[] {
  return [...new Set(finishes.flatMap(({ group }) => group || []))];
}

/** `kum_beji.jpg` is "kum beji". A hyphen stays, as in a maker's "VL-102". */
export function nameOfPhoto(fileName: string): string {
  return fileName
    .replace(/(\.(jpe?g|jfif|png|webp|gif|hei[cf]))+$/i, "")
    .replaceAll("_", " ")
    .trim();
}
