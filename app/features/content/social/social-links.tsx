import type { ReactNode } from "react";
import { useSite, type SocialAccount } from "~/features/settings/site";
import { t } from "~/locales/translate";
import { PlatformMark } from "~/ui/platform-mark";

/** Leaves out WhatsApp, which has separate buttons. */
function useShownAccounts(): SocialAccount[] {
  return useSite().accounts.filter(({ platform }) => platform !== "whatsapp");
}

function AccountLink({
  account,
  className,
  children,
}: {
  account: SocialAccount;
  className: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <a
      href={account.url}
      target="_blank"
      rel="noreferrer"
      aria-label={t("site:contact.social.visit", { name: account.name })}
      className={className}
    >
      <PlatformMark platform={account.platform} />
      {children}
    </a>
  );
}

/** Styled for the footer's dark background. */
export function SocialIcons(): ReactNode {
  const accounts = useShownAccounts();
  if (accounts.length === 0) return null;
  return (
    <div className="mt-5 flex flex-wrap gap-2">
      {accounts.map((account) => (
        <AccountLink
          key={account.platform}
          account={account}
          className="icon-button rounded-full border border-on-deep/25 hover:bg-white/10 hover:text-white"
        />
      ))}
    </div>
  );
}

export function SocialBlock(): ReactNode {
  const accounts = useShownAccounts();
  if (accounts.length === 0) return null;
  return (
    <section className="card mt-14 flex flex-wrap items-center justify-between gap-x-10 gap-y-5 p-5 sm:p-10 lg:mt-22 print:hidden">
      <div>
        <p className="eyebrow mb-2.5">{t("site:contact.social.eyebrow")}</p>
        <h2 className="heading text-[1.75rem] sm:text-4xl">{t("site:contact.social.title")}</h2>
      </div>
      <div className="grid min-w-0 grid-cols-2 gap-2 max-sm:w-full sm:flex sm:flex-wrap">
        {accounts.map((account) => (
          <AccountLink
            key={account.platform}
            account={account}
            className="chip max-w-full justify-center font-medium max-sm:px-2"
          >
            <span className="truncate">{account.name}</span>
          </AccountLink>
        ))}
      </div>
    </section>
  );
}
