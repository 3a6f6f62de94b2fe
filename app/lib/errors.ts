import { data, isRouteErrorResponse } from "react-router";

/** An error response to throw for a request that is too large or malformed. The error boundary shows `reason`. */
export function refusedRequest(status: number, reason: string): ReturnType<typeof data> {
  return data({ reason }, status);
}

export function reasonOf(error: unknown): string | undefined {
  return isRouteErrorResponse(error) ? (error.data as { reason?: string } | null)?.reason : undefined;
}

/** The message that the browser gets in place of an unexpected error's own. */
export function failureMessage(requestId: string): string {
  return `Failed request ${requestId}`;
}

export function requestIdOf(error: unknown): string | undefined {
  return error instanceof Error ? /^Failed request (\S+)$/.exec(error.message)?.[1] : undefined;
}
