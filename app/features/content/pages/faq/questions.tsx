import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { JsonLd } from "~/features/content/seo/json-ld";
import { t } from "~/locales/translate";
import { own } from "~/ui/own";
import { Prose } from "~/ui/prose";
import type { FaqGroup } from "./faq";

/** The shared `name` makes the browser keep one answer open at a time, across all groups. */
export function Questions({ groups }: { groups: FaqGroup[] }): ReactNode {
  const mainEntity = groups
    .flatMap(({ entries }) => entries)
    .map(({ question, answerText }) => ({
      "@type": "Question",
      name: question,
      acceptedAnswer: { "@type": "Answer", text: answerText },
    }));
  return (
    <div className="space-y-9">
      <JsonLd data={{ "@type": "FAQPage", mainEntity }} />
      {groups.map(({ category, entries }) => (
        <section key={category?.id ?? 0}>
          {(category || groups.length > 1) && (
            <h2 className="heading mb-3.5 text-2xl">{category?.name ?? t("site:pages.faq.other")}</h2>
          )}
          <div className="card divide-y">
            {entries.map(({ id, question, answer }) => (
              // A visitor may open one before hydration.
              <details key={id} name="faq" className="group" suppressHydrationWarning>
                <summary className="flex items-start justify-between gap-4 rounded-xl p-4 text-base font-medium -outline-offset-2 hover:text-accent sm:px-6 sm:py-5">
                  <span className="min-w-0">{own(question)}</span>
                  <Plus size={20} className="mt-0.5 text-accent transition-transform group-open:rotate-45" />
                </summary>
                <Prose
                  content={answer}
                  className="px-4 pb-5 text-base leading-7 text-muted sm:pr-14 sm:pl-6"
                />
              </details>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
