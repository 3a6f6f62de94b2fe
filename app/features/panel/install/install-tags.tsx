import type { ReactNode } from "react";
import { href } from "~/lib/href";

/** React moves these into the head, and takes them out again when the panel is left for the site. */
export function InstallTags(): ReactNode {
  return (
    <>
      <link rel="manifest" href={href("/admin/manifest.webmanifest")} />
      <link rel="apple-touch-icon" sizes="180x180" href={href("/admin/icons/:file", { file: "180.png" })} />
      <meta name="mobile-web-app-capable" content="yes" />
      <meta name="apple-mobile-web-app-capable" content="yes" />
      <meta name="apple-mobile-web-app-status-bar-style" content="default" />
    </>
  );
}
