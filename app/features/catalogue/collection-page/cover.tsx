import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { PhotoTile } from "~/ui/picture";

const WIDE = 1.25;

/** A wide photo fills the frame. Any other, such as a product's, is fitted whole. */
export function Cover({ className, ...tile }: Omit<ComponentProps<typeof PhotoTile>, "alt">): ReactNode {
  const isWide = tile.picture && tile.picture.width / tile.picture.height >= WIDE;
  return (
    <PhotoTile {...tile} alt="" className={clsx("aspect-3/2", isWide && "*:object-cover!", className)} />
  );
}
