import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { formatIban } from "./iban";
import { useSite } from "./site";

const LABELLED = ["mersisNumber", "taxOffice", "taxNumber", "iban"] as const;

/** The company's legal details, as far as the owner has given them. */
export function LegalDetails({ className }: { className: string }): ReactNode {
  const { legal } = useSite();
  const shown = { ...legal, iban: formatIban(legal.iban) };
  const given = LABELLED.filter((name) => shown[name]);
  if (!legal.tradeName && given.length === 0) return null;
  return (
    <ul className={clsx("flex flex-wrap gap-x-6 gap-y-1 *:min-w-0", className)}>
      {legal.tradeName && <li className="font-medium">{legal.tradeName}</li>}
      {given.map((name) => (
        <li key={name}>
          {t(`site:contact.legal.${name}`)}: {shown[name]}
        </li>
      ))}
    </ul>
  );
}
