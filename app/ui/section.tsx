import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "./link";
import { own } from "./own";

interface Props {
  title: string;
  eyebrow?: string;
  more?: { label: string; to: string };
  children: ReactNode;
}

export function Section({ title, eyebrow, more, children }: Props): ReactNode {
  return (
    <section className="mt-14 lg:mt-22 print:hidden">
      <div className="mb-5 flex flex-wrap items-end justify-between gap-x-4 lg:mb-6">
        <div className="min-w-0">
          {eyebrow && <p className="eyebrow mb-2.5">{eyebrow}</p>}
          <h2 className="heading text-[1.75rem] sm:text-4xl">{own(title)}</h2>
        </div>
        {more && (
          <Link
            to={more.to}
            className="-mb-2 flex min-h-11 items-center gap-2 text-sm font-semibold hover:text-accent sm:text-body"
          >
            {more.label}
            <ArrowRight size={16} />
          </Link>
        )}
      </div>
      {children}
    </section>
  );
}
