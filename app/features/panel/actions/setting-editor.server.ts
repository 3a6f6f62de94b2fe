import type { Reader } from "@database/connection";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import type { ActivityTopic, Command } from "~/platform/changes.server";
import type { RouteArgs } from "~/platform/context.server";
import { storedSettingForm, type EditForm } from "~/platform/forms/define-form.server";
import {
  submitForm,
  type FormDefinition,
  type FormOutcome,
  type StoredForm,
} from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import type { Setting } from "~/platform/settings.server";
import type { Feedback } from "./submit.server";

/** What the loader and the action of a setting's route call. */
interface SettingEditor {
  load: (args: RouteArgs) => Promise<StoredForm>;
  submit: (args: RouteArgs, feedback: Feedback) => Promise<FormOutcome>;
}

export function settingEditor<Value>(
  form: () => EditForm<Partial<NoInfer<Value>>, NoInfer<Value>>,
  setting: Setting<Value, ActivityTopic<"updated">>,
): SettingEditor {
  return customEditor(form, (db) => storedSettingForm(db, form(), setting), setting.update.bind(setting));
}

/** For a setting with a query or a command of its own. */
export function customEditor<Edit>(
  form: () => FormDefinition<Edit>,
  read: (db: Reader) => Promise<StoredForm>,
  update: Command<[version: number, edit: Edit]>,
): SettingEditor {
  const load: SettingEditor["load"] = (args) => read(panel(args).app.db.read);
  return {
    load,
    submit(args, { list, done, failed = t("admin:failed") }) {
      const { app, actor } = panel(args);
      return submitForm(args, form(), {
        failure: failed,
        reload: () => load(args),
        async save(edit, version) {
          await update(app, actor, version, edit);
          return redirectToList(args, list, success(done));
        },
      });
    },
  };
}
