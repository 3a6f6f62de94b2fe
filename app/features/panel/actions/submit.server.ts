import { panel } from "~/features/users/guard.server";
import type { Href } from "~/lib/href";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import type { Activity, Command } from "~/platform/changes.server";
import type { RouteArgs } from "~/platform/context.server";
import { readFields } from "~/platform/forms/body.server";
import { chosenIds } from "~/platform/forms/selection.server";
import {
  submitForm,
  type FormDefinition,
  type FormOutcome,
  type StoredForm,
} from "~/platform/forms/submit.server";
import {
  attempt,
  idParam,
  idsParam,
  redirectBack,
  redirectToList,
  redirectToUnfilteredList,
  success,
} from "~/platform/replies.server";

/** Where an action redirects to, and the messages for its success and for an unexpected error. */
export interface Feedback<Done = string> {
  list: Href;
  done: Done;
  failed?: string;
}

type RowArgs = RouteArgs & { params: { id: string } };

/** For a route module that serves both `new` and `:id/edit`. Null for `new`. */
export function editedId({ id }: { id?: string }): number | null {
  return id === undefined ? null : idParam({ id });
}

interface RecordOptions<Draft> extends Feedback<{ created: string; updated: string }> {
  create: Command<[draft: Draft]>;
  update: Command<[id: number, version: number, draft: Draft]>;
  /** The route's loader, called again after an edit conflict. */
  reload: () => Promise<{ stored?: StoredForm }>;
}

/** Handles the form of a route module that serves both `new` and `:id/edit`. */
export function submitRecord<Draft>(
  args: RouteArgs & { params: { id?: string } },
  form: FormDefinition<Draft>,
  { create, update, reload, list, done, failed = t("admin:failed") }: RecordOptions<NoInfer<Draft>>,
): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = editedId(args.params);
  return submitForm(args, form, {
    failure: failed,
    reload: async () => (await reload()).stored ?? null,
    async save(draft, version) {
      if (id === null) {
        await create(app, actor, draft);
        return redirectToUnfilteredList(args, list, success(done.created));
      }
      await update(app, actor, id, version, draft);
      return redirectToList(args, list, success(done.updated));
    },
  });
}

/** Handles `ConfirmDelete`. */
export async function submitDelete(
  args: RowArgs,
  remove: Command<[id: number]>,
  { list, done, failed = t("admin:failed") }: Feedback,
): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return redirectToList(args, list, await toastFor(remove(app, actor, id), done, failed));
}

/** As `submitDelete`, where the address may hold a selection's ids. */
export async function submitDeleteMany(
  args: RowArgs,
  remove: Command<[ids: number[]]>,
  { list, done, failed = t("admin:failed") }: Feedback,
): Promise<Response> {
  const { app, actor } = panel(args);
  return redirectToList(args, list, await toastFor(remove(app, actor, idsParam(args.params)), done, failed));
}

/** Handles `StatusToggle`. */
export async function submitStatus(
  args: RowArgs,
  setActive: Command<[id: number, active: boolean], Activity>,
  { list, done, failed = t("admin:failed") }: Feedback<(active: boolean, name: string) => string>,
): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const active = (await readFields(args.request)).get("status") === "active";
  const toast = await attempt(failed, async () => {
    const { label } = await setActive(app, actor, id, active);
    return success(done(active, label));
  });
  return redirectBack(args, list, { toast });
}

/** Handles `MoveButtons`. */
export async function submitMove(
  args: RowArgs,
  move: Command<[id: number, step: -1 | 1]>,
  { list, done, failed = t("admin:reorderFailed") }: Feedback,
): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const step = (await readFields(args.request)).get("move") === "up" ? -1 : 1;
  return redirectBack(args, list, { toast: await toastFor(move(app, actor, id, step), done, failed) });
}

/** Handles `EditableRows`. */
export async function submitOrder(
  args: RouteArgs,
  reorder: Command<[order: number[]]>,
  list: Href,
): Promise<Response> {
  const { app, actor } = panel(args);
  const order = chosenIds(await readFields(args.request), "order");
  const toast = await toastFor(
    reorder(app, actor, order),
    t("admin:pages.reordered"),
    t("admin:reorderFailed"),
  );
  return redirectBack(args, list, { toast });
}

function toastFor(command: Promise<unknown>, done: string, failed: string): Promise<Toast> {
  return attempt(failed, async () => {
    await command;
    return success(done);
  });
}
