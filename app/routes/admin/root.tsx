import type { ReactNode } from "react";
import { Outlet } from "react-router";
import "~/locales/admin-texts.client";
import type { Route } from "./+types/root";

export const middleware: Route.MiddlewareFunction[] = [
  async (_args, next) => {
    const response = await next();
    if (!response.headers.has("Cache-Control")) response.headers.set("Cache-Control", "no-store");
    response.headers.set("X-Robots-Tag", "noindex");
    return response;
  },
];

export default function AdminRoot(): ReactNode {
  return <Outlet />;
}
