import { data, isRouteErrorResponse } from "react-router";

/** To throw when a request is past a limit or cannot be read. The error screen shows the reason. */
export function refusedRequest(status: number, reason: string): ReturnType<typeof data> {
  return data({ reason }, status);
}

export function reasonOf(error: unknown): string | undefined {
  return isRouteErrorResponse(error) ? (error.data as { reason?: string } | null)?.reason : undefined;
}

/** The message that an unexpected error has by the time it reaches the browser. */
export function failureMessage(requestId: string): string {
  return `Failed request ${requestId}`;
}

export function requestIdOf(error: unknown): string | undefined {
  return error instanceof Error ? /^Failed request (\S+)$/.exec(error.message)?.[1] : undefined;
}
