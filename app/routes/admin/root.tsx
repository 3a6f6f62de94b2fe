import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { InstallTags } from "~/features/panel/install/install-tags";
import { answerOnceShown } from "~/features/panel/layout/answer-once-shown.server";
import { keepPrivate } from "~/platform/private-pages.server";
import "~/locales/admin-texts.client";
import type { Route } from "./+types/root";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate, answerOnceShown];

export default function AdminRoot(): ReactNode {
  return (
    <>
      <InstallTags />
      <Outlet />
    </>
  );
}
