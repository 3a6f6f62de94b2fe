import type { ReactNode } from "react";
import { finishLabel, type Finish } from "~/features/catalogue/finishes/finish";
import { FinishSummary } from "~/features/catalogue/finishes/finish-summary";
import { libraryProblem } from "~/features/catalogue/finishes/narrowing.server";
import { findAdminFinishes, productIdsWithFinishes } from "~/features/catalogue/finishes/queries.server";
import { runDeleteFinishes } from "~/features/catalogue/finishes/tasks.server";
import { submitDeleteMany } from "~/features/panel/actions/submit.server";
import { finishEffects } from "~/features/panel/deletions/effects.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idsParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/delete";

interface Deletion {
  finishes: Finish[];
  name: string;
  productCount: number;
  effects: string[];
  problem: string | null;
}

export async function loader(args: Route.LoaderArgs): Promise<Deletion> {
  const db = panel(args).app.db.read;
  const ids = idsParam(args.params);
  const finishes = await findAdminFinishes(db, ids);
  return {
    finishes,
    name: finishLabel(found(finishes[0])),
    productCount: (await productIdsWithFinishes(db, ids)).length,
    effects: await finishEffects(db, ids),
    problem: await libraryProblem(db, ids),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  const words = idsParam(args.params).length > 1 ? "deleteMany" : "deleteOne";
  return submitDeleteMany(args, runDeleteFinishes, {
    list: href("/admin/finishes"),
    done: t(`admin:finishes.${words}.done`),
  });
}

export default function DeleteFinishes({ loaderData }: Route.ComponentProps): ReactNode {
  const { finishes, name, productCount, effects, problem } = loaderData;
  const words = finishes.length > 1 ? "deleteMany" : "deleteOne";
  const title = t(`admin:finishes.${words}.title`);
  if (problem)
    return (
      <RouteDialog title={title} size="small">
        <DialogBody tabIndex={0} className="space-y-4">
          <FinishSummary finishes={finishes} />
          <p>{problem}</p>
        </DialogBody>
        <DialogFooter closeLabel={t("close")} />
      </RouteDialog>
    );
  return (
    <ConfirmDelete title={title} question={t(`admin:finishes.${words}.question`, { name })} effects={effects}>
      {finishes.length > 1 && <FinishSummary finishes={finishes} />}
      {productCount > 0 && (
        <p className="text-muted">
          {t(`admin:finishes.${words}.inUse`, { total: formatNumber(productCount) })}
        </p>
      )}
    </ConfirmDelete>
  );
}
