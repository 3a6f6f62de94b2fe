import { CircleHelp } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { Candidate } from "~/features/sales/pasted-list/reading";
import { t } from "~/locales/translate";

export function DoubtText({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="flex gap-1.5 text-caption text-accent">
      <CircleHelp size={15} className="mt-0.5" />
      <span className="min-w-0">{children}</span>
    </span>
  );
}

export function Detail({ parts }: { parts: string[] }): ReactNode {
  const text = parts.filter(Boolean).join(" · ");
  return text && <span className="block text-caption text-muted">{text}</span>;
}

export function noteText(note: string): string {
  return note && t("paste:note", { note });
}

export function Remarks({ note, doubts }: Candidate): ReactNode {
  return (
    <>
      <Detail parts={[noteText(note)]} />
      {doubts.map(({ kind, words }) => (
        <DoubtText key={kind + words}>{t(`paste:doubts.${kind}`, { words })}</DoubtText>
      ))}
    </>
  );
}

/** `byVariant` leads with the variant, among others of the same product. */
export function CandidateText({
  candidate,
  byVariant,
}: {
  candidate: Candidate;
  byVariant?: boolean;
}): ReactNode {
  const { name, code, variant, finish, isActive } = candidate;
  return (
    <span className="block min-w-0 grow">
      <span className="block text-sm font-semibold">{byVariant ? variant : name}</span>
      <Detail parts={[code, byVariant ? "" : variant, finish, isActive ? "" : t("paste:inactive")]} />
      <Remarks {...candidate} />
    </span>
  );
}

interface AmountProps extends ComponentProps<"input"> {
  name: string;
  error: string | undefined;
}

export function AmountInput({ error, ...input }: AmountProps): ReactNode {
  // Without JavaScript the page opens at the first fault.
  const fault = { autoFocus: true, "aria-invalid": true, "aria-describedby": `${input.name}-error` };
  return (
    <input
      id={input.name}
      inputMode="numeric"
      autoComplete="off"
      maxLength={12}
      {...(error && fault)}
      className="control w-20 px-1 text-center tabular-nums"
      {...input}
    />
  );
}

export function AmountError({ name, error }: Pick<AmountProps, "name" | "error">): ReactNode {
  return (
    error && (
      <p id={`${name}-error`} className="text-caption font-medium text-danger">
        {error}
      </p>
    )
  );
}
