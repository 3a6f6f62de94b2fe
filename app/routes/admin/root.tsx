import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { InstallTags } from "~/features/panel/install/install-tags";
import "~/locales/admin-texts.client";
import { keepPrivate } from "~/platform/private-pages.server";
import type { Route } from "./+types/root";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export default function AdminRoot(): ReactNode {
  return (
    <>
      <InstallTags />
      <Outlet />
    </>
  );
}
