import { faFacebook } from "@fortawesome/free-brands-svg-icons/faFacebook";
import { faInstagram } from "@fortawesome/free-brands-svg-icons/faInstagram";
import { faLinkedin } from "@fortawesome/free-brands-svg-icons/faLinkedin";
import { faPinterest } from "@fortawesome/free-brands-svg-icons/faPinterest";
import { faWhatsapp } from "@fortawesome/free-brands-svg-icons/faWhatsapp";
import { faXTwitter } from "@fortawesome/free-brands-svg-icons/faXTwitter";
import { faYoutube } from "@fortawesome/free-brands-svg-icons/faYoutube";
import type { ReactNode } from "react";

// The marks are Font Awesome Free's, under CC BY 4.0.
const MARKS = {
  facebook: faFacebook,
  instagram: faInstagram,
  linkedin: faLinkedin,
  pinterest: faPinterest,
  twitter: faXTwitter,
  whatsapp: faWhatsapp,
  youtube: faYoutube,
};

export type Platform = keyof typeof MARKS;

export function PlatformMark({ platform, size = 18 }: { platform: Platform; size?: number }): ReactNode {
  const [width, height, , , path] = MARKS[platform].icon;
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox={`0 0 ${width} ${height}`}
      fill="currentColor"
      className="shrink-0"
    >
      <path d={String(path)} />
    </svg>
  );
}
