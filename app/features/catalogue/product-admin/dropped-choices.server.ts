import type { Finish } from "~/features/catalogue/finishes/finish";
import { narrowingProblem } from "~/features/catalogue/finishes/narrowing.server";
import { withoutFinishes } from "~/features/catalogue/finishes/without-finishes";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { Refusal } from "~/platform/refusal";

/** The finishes and photos that an edit removes from a product leave its variants too. */
export function withoutDropped(before: ProductDraft, draft: ProductDraft, library: Finish[]): ProductDraft {
  const dropped = before.finishIds.filter((id) => !draft.finishIds.includes(id));
  const problem = narrowingProblem([{ draft: { ...draft, finishIds: before.finishIds } }], library, dropped);
  if (problem) throw new Refusal(problem, { field: "finishes" });

  const removed = new Set<string | null>(before.photos.map(({ fileId }) => fileId));
  for (const { fileId } of draft.photos) removed.delete(fileId);
  const variants = draft.variants.map((each) =>
    removed.has(each.photoId) ? { ...each, photoId: null } : each,
  );
  return withoutFinishes({ ...draft, variants }, dropped);
}
