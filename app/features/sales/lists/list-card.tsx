import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useOrigin } from "~/features/content/seo/page-meta";
import { formatLongDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { LinkField, ShareButtons } from "~/ui/share-buttons";
import type { ListReply, ListSummary } from "./list";
import { NameForm, StepForm } from "./name-form";

export function ListCard({
  list,
  reply,
}: {
  list: ListSummary;
  reply: ListReply | null | undefined;
}): ReactNode {
  const { id, name, linkToken, isActive, lineCount, areaCount, keptUntil } = list;
  const facts = [
    t("lists:size", { total: lineCount }),
    areaCount > 0 && t("lists:areas", { total: areaCount }),
    t("lists:keptUntil", { date: formatLongDate(keptUntil) }),
  ];
  const naming = { listId: id, label: t("lists:name"), reply };
  return (
    <section aria-labelledby={`list-${id}`} className="card min-w-0 px-5 pt-5 pb-1 sm:px-6">
      <div className="mb-4 flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h2 id={`list-${id}`} className="heading text-2xl wrap-anywhere">
              {name ?? t("site:basket.lists.unnamed")}
            </h2>
            {isActive && <Badge tone="success">{t("lists:active")}</Badge>}
          </div>
          <p className="mt-1 text-sm text-muted">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <StepForm listId={id} className="max-sm:w-full">
          <Button name="intent" value="open" variant="secondary" className="w-full">
            {t(isActive ? "site:basket.request.back" : "lists:open")}
          </Button>
        </StepForm>
      </div>
      {name === null && (
        <div className="pb-5">
          <NameForm {...naming} button={t("lists:saveAs")} />
        </div>
      )}
      {linkToken && (
        <Fold title={t("lists:link.title")}>
          <PrivateLink list={list} token={linkToken} />
        </Fold>
      )}
      {name !== null && (
        <Fold key={name} title={t("lists:rename")} isOpen={reply?.id === id}>
          <NameForm {...naming} name={name} button={t("save")} />
        </Fold>
      )}
      <Fold title={t("lists:remove.title")}>
        <p className="text-sm text-muted">
          {t(name === null ? "lists:remove.basketText" : "lists:remove.text")}
        </p>
        <StepForm listId={id} className="flex flex-wrap gap-2 max-sm:*:grow">
          <Button name="intent" value="delete" variant="danger">
            {t("lists:remove.confirm")}
          </Button>
          {name !== null && (
            <Button name="intent" value="forget" variant="secondary">
              {t("lists:remove.forget")}
            </Button>
          )}
        </StepForm>
      </Fold>
    </section>
  );
}

function PrivateLink({ list, token }: { list: ListSummary; token: string }): ReactNode {
  const address = useOrigin() + href("/quote/lists/:token", { token });
  return (
    <>
      <p className="text-sm">{t("lists:link.text")}</p>
      <div className="flex flex-wrap gap-2">
        <LinkField
          address={address}
          label={t("lists:link.address")}
          className="w-auto min-w-0 grow basis-56 truncate"
        />
        <ShareButtons address={address} title={list.name ?? ""} isPrivate />
      </div>
      <p className="text-caption text-muted">{t("lists:link.copyInstead")}</p>
      {list.isCreator && (
        <StepForm listId={list.id} preventScrollReset className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <Button name="intent" value="renew" variant="secondary">
            {t("lists:link.renew")}
          </Button>
          <p className="text-caption text-muted">{t("lists:link.renewText")}</p>
        </StepForm>
      )}
    </>
  );
}

function Fold({
  title,
  isOpen,
  children,
}: {
  title: string;
  isOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={isOpen} className="group border-t">
      <summary className="flex min-h-11 items-center justify-between text-sm font-medium hover:text-accent">
        {title}
        <ChevronDown size={17} className="text-muted group-open:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-3 pb-4">{children}</div>
    </details>
  );
}
