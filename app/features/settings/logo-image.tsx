import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Image } from "~/ui/picture";
import type { Logo } from "./site";

const BACKGROUNDS = {
  page: { darkLogo: "dark:bg-on-deep dark:px-2.5", lightLogo: "bg-deep px-2.5" },
  dark: { darkLogo: "bg-on-deep px-2.5", lightLogo: "" },
};

/** Adds a contrasting background where the logo would be invisible on the page's. */
export function LogoImage({
  logo,
  alt,
  ground,
}: {
  logo: Logo;
  alt: string;
  ground: keyof typeof BACKGROUNDS;
}): ReactNode {
  return (
    <span
      className={clsx(
        "block w-fit min-w-0 rounded-lg py-1.5",
        BACKGROUNDS[ground][logo.isLight ? "lightLogo" : "darkLogo"],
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
