import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { FormLink, type Destination } from "~/ui/form-link";
import { own, ownLang } from "~/ui/own";
import { Swatch } from "~/ui/swatch";
import { PRODUCT_FORM_ID } from "./use-product-view";

const MAX_IN_SIGHT = 10;

interface Choice {
  name: string;
  /** What else changes with it. */
  note?: string;
  swatch?: string;
  photo?: string | null;
  isChosen: boolean;
  link: Destination;
}

interface Props {
  title: string;
  /** On a phone, where a lone row of colours explains itself. */
  hidesTitle?: boolean;
  choices: Choice[];
  children?: ReactNode;
}

/** The values of an axis, or the finishes of a group. Many fold into one line, which opens on a list that scrolls. */
export function ChoiceRow({ title, hidesTitle, choices, children }: Props): ReactNode {
  const isLong = choices.length > MAX_IN_SIGHT;
  const areTiles = isLong && choices[0]?.swatch !== undefined;
  const chosen = choices.find(({ isChosen }) => isChosen);
  const list = (
    <ul
      className={clsx(
        areTiles
          ? "swatch-tiles grid grid-cols-[repeat(auto-fill,minmax(4.5rem,1fr))] gap-1"
          : "flex flex-wrap gap-2",
        isLong && "max-h-74 overflow-y-auto border-t p-2 print:hidden",
      )}
    >
      {choices.map(({ name, note, swatch, photo, isChosen, link }) => (
        <li key={name} className={clsx(!areTiles && "max-w-full", note && "print:hidden") || undefined}>
          <FormLink
            form={PRODUCT_FORM_ID}
            {...link}
            // There may be hundreds, so each leaves out the page's own path.
            formAction={areTiles ? link.to.replace(/^[^?]*\?/, "?") : link.to}
            aria-current={isChosen || undefined}
            className={
              clsx(
                !areTiles &&
                  "chip max-w-full aria-[current=true]:border-ink aria-[current=true]:ring-1 print:min-h-6 print:px-2 print:text-xs",
                note && "border-dashed border-field bg-transparent",
              ) || undefined
            }
            lang={areTiles ? ownLang(name) : undefined}
          >
            {swatch && (
              <Swatch
                color={swatch}
                photo={photo}
                className={areTiles ? "" : photo ? "-ml-2 size-7" : "-ml-0.5 size-4.5"}
              />
            )}
            {areTiles ? name : <span className="truncate">{own(name)}</span>}
            {note && <span className="truncate text-xs text-muted"> {own(note)}</span>}
          </FormLink>
        </li>
      ))}
    </ul>
  );
  return (
    <fieldset className="mt-4 min-w-0 lg:mt-5 print:mt-3">
      <legend className={clsx("mb-2 font-semibold", hidesTitle && "max-sm:sr-only")}>
        {own(title)}
        {!chosen && !isLong && !hidesTitle && (
          <span className="ml-1.5 text-caption font-normal text-accent print:hidden">
            {" "}
            {t("site:product.choose")}
          </span>
        )}
      </legend>
      {children}
      {isLong ? (
        <details className="group rounded-lg border border-field bg-surface" suppressHydrationWarning>
          <summary className="flex min-h-12 items-center gap-2.5 rounded-lg px-3 text-sm">
            {chosen?.swatch && <Swatch color={chosen.swatch} photo={chosen.photo} className="size-8" />}
            <span className="grow font-medium">{own(chosen?.name) ?? t("site:product.choose")}</span>{" "}
            <span className="shrink-0 text-muted">
              {t("site:product.choiceCount", { total: choices.length })}
            </span>
            <ChevronDown size={16} className="group-open:rotate-180 print:hidden" />
          </summary>
          {list}
        </details>
      ) : (
        list
      )}
    </fieldset>
  );
}
