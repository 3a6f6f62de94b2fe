import { createContext, type RouterContextProvider } from "react-router";
import type { App } from "./app.server";

export const appContext = createContext<App>();

/** The connection's IP address, or the one that a trusted proxy reports. */
export const addressContext = createContext<string>();

export interface RouteArgs {
  request: Request;
  /** The page's URL, without the `.data` suffix that a data request has. */
  url: URL;
  context: Readonly<RouterContextProvider>;
}

/** True for the router's own fetches, and false for a browser that loads or submits a whole page. */
export function isDataRequest(request: Request): boolean {
  return new URL(request.url).pathname.endsWith(".data");
}
