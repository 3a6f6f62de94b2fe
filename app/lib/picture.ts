import { href } from "./href";

/** A stored image: its upright size at the largest width, and every width it is served in, ascending. */
export interface Picture {
  id: string;
  width: number;
  height: number;
  widths: number[];
}

const MEGABYTE = 1024 * 1024;

/** Product photos come straight from phones, so they may be larger than other images. */
export const IMAGE_MAX_BYTES = { photo: 30 * MEGABYTE, image: 5 * MEGABYTE, slide: 5 * MEGABYTE };
export type ImageKind = keyof typeof IMAGE_MAX_BYTES;

/** A form field that holds images. */
export interface ImageField<Name extends string = string> {
  name: Name;
  kind: ImageKind;
  /** When this is 1, a new image replaces the old one. */
  max: number;
}

export function maxMegabytes(kind: ImageKind): number {
  return IMAGE_MAX_BYTES[kind] / MEGABYTE;
}

/** The smallest version that is at least this wide, or else the largest. */
export function pictureUrl(picture: Picture, minWidth: number): string {
  const width = picture.widths.find((candidate) => candidate >= minWidth) ?? picture.width;
  return `/uploads/${picture.id}/${width}.webp`;
}

export function pictureSrcSet(picture: Picture): string {
  return picture.widths.map((width) => `${pictureUrl(picture, width)} ${width}w`).join(", ");
}

/** An image field's value is the image's id, optionally followed by a colon and a choice, such as a finish. */
export function splitImageValue(value: string): { id: string; choice: string } {
  const [id = "", choice = ""] = value.split(":");
  return { id, choice };
}

export function joinImageValue(id: string, choice: string | number | null): string {
  return choice ? `${id}:${choice}` : id;
}

/** A JPEG for link previews, which is made when it is first asked for. */
export function previewUrl(picture: Picture): string {
  return href("/previews/:file", { file: `${picture.id}.jpg` });
}
