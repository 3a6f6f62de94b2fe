import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { isEmblem } from "./emblem";
import { LogoImage } from "./logo-image";
import type { Logo } from "./site";

interface Props extends Pick<ComponentProps<typeof LogoImage>, "ground"> {
  name: string;
  logo: Logo | null;
  nameClassName: string;
}

/** The logo, the name or both, so that the name can always be read. */
export function BrandMark({ name, logo, ground, nameClassName }: Props): ReactNode {
  if (logo && !isEmblem(logo)) return <LogoImage logo={logo} alt={name} ground={ground} />;
  return (
    <span className="flex min-w-0 items-center gap-2 lg:gap-3">
      {logo && (
        <span className="shrink-0">
          <LogoImage logo={logo} alt="" ground={ground} />
        </span>
      )}
      <span className={clsx("heading min-w-0", nameClassName)}>{name}</span>
    </span>
  );
}
