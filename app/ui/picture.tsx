import { clsx } from "clsx";
import { Armchair } from "lucide-react";
import { useState, type ReactNode } from "react";
import { pictureSrcSet, pictureUrl, type Picture } from "~/lib/picture";

interface ImageProps {
  picture: Picture;
  alt: string;
  sizes: string;
  /** For what a visitor sees first; everything else loads when it nears the screen. */
  priority?: boolean;
  className?: string;
  onError?: () => void;
}

export function Image({ picture, alt, priority, ...props }: ImageProps): ReactNode {
  return (
    <img
      loading={priority ? "eager" : "lazy"}
      fetchPriority={priority ? "high" : undefined}
      decoding="async"
      width={picture.width}
      height={picture.height}
      {...props}
      srcSet={pictureSrcSet(picture)}
      src={pictureUrl(picture, 800)}
      alt={alt}
    />
  );
}

interface TileProps extends Omit<ImageProps, "picture" | "onError"> {
  picture: Picture | null;
  children?: ReactNode;
}

/** A square that fits a photo of any shape whole, with a stand-in when there is none or it fails to load. */
export function PhotoTile({ picture, className, children, ...image }: TileProps): ReactNode {
  const [brokenId, setBrokenId] = useState<string>();
  return (
    <div className={clsx("photo-tile", className)}>
      {picture && picture.id !== brokenId ? (
        <Image
          picture={picture}
          {...image}
          className="absolute size-full object-contain"
          onError={() => setBrokenId(picture.id)}
        />
      ) : (
        <Armchair className="absolute inset-0 m-auto size-2/5 max-h-20 max-w-20 stroke-1! text-on-tile/30" />
      )}
      {children}
    </div>
  );
}

export function Thumbnail({
  picture,
  isScene,
  className = "size-14",
}: {
  picture: Picture | null;
  /** A room or a terrace fills the tile. A product is shown whole. */
  isScene?: boolean;
  className?: string;
}): ReactNode {
  return (
    <PhotoTile
      picture={picture}
      alt=""
      sizes="80px"
      className={clsx("shrink-0 rounded-lg", isScene && "*:object-cover", className)}
    />
  );
}
