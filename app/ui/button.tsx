import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import type { LinkProps } from "react-router";
import { Link } from "./link";

const VARIANTS = {
  primary: "bg-accent text-on-accent hover:bg-accent/90",
  secondary: "border border-field hover:bg-wash",
  danger: "bg-danger text-on-accent hover:bg-danger/90",
  onPhoto: "bg-white text-on-tile hover:bg-tile",
};

type Variant = keyof typeof VARIANTS;

export function buttonClass(variant: Variant = "primary", className?: string): string {
  return clsx(
    "inline-flex min-h-11 items-center justify-center gap-2 rounded-lg px-5 py-2 text-center text-body font-semibold transition-colors disabled:opacity-60",
    VARIANTS[variant],
    className,
  );
}

export function Button({
  variant,
  className,
  ...props
}: ComponentProps<"button"> & { variant?: Variant }): ReactNode {
  return <button className={buttonClass(variant, className)} {...props} />;
}

export function ButtonLink({ variant, className, ...props }: LinkProps & { variant?: Variant }): ReactNode {
  return <Link className={buttonClass(variant, className)} {...props} />;
}
