import { clsx } from "clsx";
import { Newspaper } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Image } from "~/ui/picture";
import type { Cover } from "./post";

interface Props {
  cover: Cover;
  sizes: string;
  priority?: boolean;
  /** Sets the size or aspect ratio. */
  className: string;
}

const FILL = "absolute size-full object-cover transition-transform duration-500 group-hover:scale-103";

/** Shows a placeholder icon when there is no cover or it fails to load. */
export function CoverImage({ cover, sizes, priority, className }: Props): ReactNode {
  const [broken, setBroken] = useState<Cover>(null);
  const onError = (): void => setBroken(cover);
  return (
    <div className={clsx("relative overflow-hidden bg-wash", className)}>
      {cover === null || cover === broken ? (
        <Newspaper className="absolute inset-0 m-auto size-2/5 max-h-16 max-w-16 stroke-1! text-muted/60" />
      ) : typeof cover === "string" ? (
        <img
          src={cover}
          alt=""
          loading={priority ? "eager" : "lazy"}
          referrerPolicy="no-referrer"
          className={FILL}
          onError={onError}
        />
      ) : (
        <Image picture={cover} alt="" sizes={sizes} priority={priority} className={FILL} onError={onError} />
      )}
    </div>
  );
}
