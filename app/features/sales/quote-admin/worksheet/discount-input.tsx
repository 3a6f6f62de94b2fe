import { clsx } from "clsx";
import { Plus } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { t } from "~/locales/translate";
import { useHydrated } from "~/ui/use-hydrated";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: string;
  onValue: (value: string) => void;
  isPercent?: boolean;
}

/** A phone's decimal keypad has no plus for 30+5, so one shows above the field. Without JavaScript it gets the whole keyboard. */
export function DiscountInput({ onValue, isPercent = true, className, ...input }: Props): ReactNode {
  const isHydrated = useHydrated();
  return (
    <div className="group/discount relative">
      <input
        autoComplete="off"
        inputMode={isHydrated ? "decimal" : undefined}
        onChange={({ target }) => onValue(target.value)}
        className={clsx("control", className)}
        {...input}
      />
      {isHydrated && isPercent && /\d$/.test(input.value) && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={t("admin:worksheet.addDiscountStep")}
          // The field keeps the focus, and the keypad stays up.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onValue(`${input.value}+`)}
          className="absolute right-0 bottom-full z-10 mb-1 hidden size-11 items-center justify-center rounded-lg bg-accent text-on-accent shadow-lg pointer-coarse:group-focus-within/discount:flex"
        >
          <Plus size={20} />
        </button>
      )}
    </div>
  );
}
