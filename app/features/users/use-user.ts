import { useRouteLoaderData } from "react-router";
import { canEdit, type User } from "./user";

/** Only hides controls. The middleware enforces the role. */
export function useCanEdit(): boolean {
  const user = useRouteLoaderData<{ user: User }>("routes/admin/layout")?.user;
  return user !== undefined && canEdit(user);
}
