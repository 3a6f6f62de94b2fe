/**
 * Posts past the router, which would reload the page's data afterwards, and on a failure would replace an
 * open form with the error screen. Says whether the server took it.
 */
export async function postQuietly(
  action: string,
  fields: Record<string, string> | string[][],
): Promise<boolean> {
  const body = new URLSearchParams(fields);
  const response = await fetch(action, { method: "POST", body, redirect: "manual", keepalive: true }).catch(
    () => null,
  );
  return response?.ok ?? false;
}
