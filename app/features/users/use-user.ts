import { useLocation, useRouteLoaderData } from "react-router";
import { mayRead, mayWrite } from "./access";
import type { User } from "./user";

// These only hide controls. The middleware enforces the role.

/** Whether the user may change what is at `path`, which is the open screen unless it is given. */
export function useCanEdit(path?: string): boolean {
  const user = useUser();
  const { pathname } = useLocation();
  return user !== undefined && mayWrite(user, path ?? pathname);
}

export function useCanRead(path: string): boolean {
  const user = useUser();
  return user !== undefined && mayRead(user, path);
}

export function useIsAdmin(): boolean {
  return useUser()?.role === "admin";
}

function useUser(): User | undefined {
  return useRouteLoaderData<{ user: User }>("routes/admin/layout")?.user;
}
