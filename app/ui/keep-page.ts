import { data, type ClientActionFunctionArgs } from "react-router";
import { reasonOf } from "~/lib/errors";

export const UNREACHABLE_EVENT = "vitrin:unreachable";

/** The `clientAction` of a button's route: a lost connection raises a toast rather than the error screen. */
export async function keepPage({ request, serverAction }: ClientActionFunctionArgs): Promise<unknown> {
  try {
    return await serverAction();
  } catch (error) {
    if (error instanceof Response || reasonOf(error)) throw error;
    if (!request.signal.aborted) dispatchEvent(new Event(UNREACHABLE_EVENT));
    // The status keeps the router from reloading the page's data.
    return data(null, 503);
  }
}
