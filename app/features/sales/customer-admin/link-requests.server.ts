import { searchCustomers, type FoundCustomers } from "~/features/sales/customers/queries.server";
import { panel } from "~/features/users/guard.server";
import type { Href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { searchText } from "~/lib/list-query";
import { t } from "~/locales/translate";
import type { RouteArgs } from "~/platform/context.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { saveOnce } from "~/platform/forms/repeats.server";
import { Refusal } from "~/platform/refusal";
import { attempt, found, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { addEnquirer, linkEnquiry } from "./commands.server";
import { readCustomerLink, type CustomerLink, type EnquiryKey } from "./links.server";

export interface Linking extends CustomerLink {
  matches: FoundCustomers | null;
}

/** What a dialog's own search finds. It has a parameter of its own, since the list behind it may be searched too. */
export async function foundInDialog(args: RouteArgs): Promise<FoundCustomers | null> {
  const search = searchText(new URLSearchParams({ search: args.url.searchParams.get("find") ?? "" }));
  return search ? searchCustomers(panel(args).app.db.read, search) : null;
}

export async function loadLinking(args: RouteArgs, key: EnquiryKey): Promise<Linking> {
  return {
    ...found(await readCustomerLink(panel(args).app.db.read, key)),
    matches: await foundInDialog(args),
  };
}

export async function submitLinking(args: RouteArgs, key: EnquiryKey, back: Href): Promise<Response> {
  const fields = await readFields(args.request);
  const [choice, formKey] = [textField(fields, "customer"), textField(fields, "form_key")];
  const save = (): Promise<Response> => saveLinking(args, key, choice, back);
  // Only this choice adds a record each time.
  return choice === "new" && formKey ? saveOnce(JSON.stringify([formKey, key]), save) : save();
}

async function saveLinking(args: RouteArgs, key: EnquiryKey, choice: string, back: Href): Promise<Response> {
  const { app, actor } = panel(args);
  const toast = await attempt(t("admin:failed"), async () => {
    if (choice === "contact") {
      await addEnquirer(app, actor, key);
      return success(t("admin:customers.link.contactAdded"));
    }
    const to = choice === "new" ? choice : parseId(choice);
    if (to === null && choice !== "none") throw new Refusal(t("errors.unreadable"));
    await linkEnquiry(app, actor, key, to);
    return success(t(`admin:customers.link.${to ? "linked" : "unlinked"}`));
  });
  return redirectToUnfilteredList(args, back, toast);
}
