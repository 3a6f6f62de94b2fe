import { redirect } from "react-router";
import { addMissing, addProduct } from "~/features/sales/basket/commands.server";
import { cookiesAfter, visitorOf } from "~/features/sales/basket/replies.server";
import { cardAnchor } from "~/features/catalogue/listing/product-card";
import { typedQuantity } from "~/features/catalogue/listing/typed-quantity";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { appContext } from "~/platform/context.server";
import { readCookies } from "~/platform/cookies.server";
import { readFields, textField, textFields } from "~/platform/forms/body.server";
import { redirectBack } from "~/platform/replies.server";
import { keepPage } from "~/ui/keep-page";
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
  const productId = parseId(textField(fields, "product")) ?? 0;
  const adding = addProduct(app, visitorOf(args), {
    productId,
    finishId: parseId(textField(fields, "finish") || args.url.searchParams.get("finish")) ?? undefined,
    quantity: textFields(fields, "quantity")[0],
    seen: Number(textField(fields, "seen")) || undefined,
  });
  return redirectBack(
    args,
    href("/quote"),
    await cookiesAfter(adding),
    `#${cardAnchor(productId)}`,
    typedQuantity(fields),
  );
}

export const clientAction = keepPage;
