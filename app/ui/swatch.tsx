import { clsx } from "clsx";
import type { ReactNode } from "react";

interface Props {
  color: string;
  /** The address of a photo of the material. */
  photo?: string | null;
  className?: string;
}

export function Swatch({ color, photo, className = "size-4" }: Props): ReactNode {
  if (photo)
    return <img src={photo} alt="" loading="lazy" className={clsx("swatch object-cover", className)} />;
  return <span className={clsx("swatch", className)} style={{ backgroundColor: color }} />;
}
