import { redirect } from "react-router";
import { cardAnchor } from "~/features/catalogue/listing/product-card";
import { typedQuantity } from "~/features/catalogue/listing/typed-quantity";
import { listPublicProjectProducts } from "~/features/content/projects/queries.server";
import { addMissing, addProduct } from "~/features/sales/basket/commands.server";
import { ChoiceNeeded } from "~/features/sales/basket/new-line.server";
import { cookiesAfter, visitorOf } from "~/features/sales/basket/replies.server";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { changeQuery } from "~/lib/links";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { readFields, textField, textFields } from "~/platform/forms/body.server";
import { redirectBack, warning } from "~/platform/replies.server";
import type { Route } from "./+types/add";

export function loader(): Response {
  return redirect(href("/quote"));
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const app = args.context.get(appContext);
  const fields = await readFields(args.request);
  if (fields.has("favorites")) {
    const adding = addMissing(app, visitorOf(args), readCookies(args.request).favoriteIds);
    return redirectBack(args, href("/quote"), await cookiesAfter(adding));
  }
  if (fields.has("project")) {
    const productIds = await listPublicProjectProducts(app, parseId(textField(fields, "project")) ?? 0);
    return redirectBack(
      args,
      href("/quote"),
      await cookiesAfter(addMissing(app, visitorOf(args), productIds, "first")),
    );
  }
  const productId = parseId(textField(fields, "product")) ?? 0;
  // A card's button has one field, so it names the rest in its address.
  const named = (name: string): string[] => {
    const sent = textFields(fields, name).filter(Boolean);
    return sent.length > 0 ? sent : args.url.searchParams.getAll(name).filter(Boolean);
  };
  const adding = addProduct(app, visitorOf(args), {
    productId,
    variant: named("variant")[0],
    area: named("area")[0],
    finishIds: named("finish").map((text) => parseId(text) ?? 0),
    quantity: textFields(fields, "quantity")[0],
    seen: Number(textField(fields, "seen")) || undefined,
  });
  const typed = typedQuantity(fields);
  try {
    return redirectBack(args, href("/quote"), await cookiesAfter(adding), `#${cardAnchor(productId)}`, typed);
  } catch (error) {
    if (!(error instanceof ChoiceNeeded)) throw error;
    const { pathname, search } = new URL(error.path, args.url);
    const toast = warning(error.message, t("site:basket.choiceNeeded"));
    return redirect(pathname + changeQuery(search, typed), {
      status: 303,
      headers: cookieHeaders(args.url, { toast }),
    });
  }
}
