import { data, type ClientActionFunctionArgs } from "react-router";
import { typedValues, type VisitorReply } from "~/lib/forms";
import { t } from "~/locales/translate";

/** The `clientAction` of a public form's route: a lost connection leaves the form as it is, with a message. */
export async function keepText({
  request,
  serverAction,
}: ClientActionFunctionArgs): Promise<VisitorReply | null | ReturnType<typeof data<VisitorReply>>> {
  const values = typedValues(await request.clone().formData());
  try {
    return (await serverAction()) as VisitorReply | null;
  } catch (error) {
    if (error instanceof Response) throw error;
    // The status keeps the router from reloading the page's data.
    return data({ form: values.form ?? "", values, errors: { "": t("site:form.unreachable") } }, 503);
  }
}
