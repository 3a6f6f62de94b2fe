import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Image } from "~/ui/picture";
import type { Logo } from "./site";

const PLATES = {
  page: { darkLogo: "dark:bg-on-deep dark:px-2.5", lightLogo: "bg-deep px-2.5" },
  dark: { darkLogo: "bg-on-deep px-2.5", lightLogo: "" },
};

/** Where the logo would vanish into its ground, it gets a plate of the opposite tone. */
export function LogoImage({
  logo,
  alt,
  ground,
}: {
  logo: Logo;
  alt: string;
  ground: keyof typeof PLATES;
}): ReactNode {
  return (
    <span
      className={clsx(
        "block w-fit min-w-0 rounded-lg py-1.5",
        PLATES[ground][logo.isLight ? "lightLogo" : "darkLogo"],
      )}
    >
      <Image
        picture={logo.picture}
        alt={alt}
        sizes="192px"
        priority={ground === "page"}
        className="h-8 w-auto max-w-full object-contain sm:max-w-48 lg:h-10"
      />
    </span>
  );
}
