import { Minus, Plus } from "lucide-react";
import { useRef, type ComponentProps, type ReactNode } from "react";
import { MAX_QUANTITY } from "~/features/sales/quotes/limits";
import { t } from "~/locales/translate";
import { parseQuantity } from "./basket";

const STEP = "icon-button -my-px touch-manipulation noscript:hidden";

interface Props extends ComponentProps<"input"> {
  product: string;
  min: number;
  onStep?: (text: string) => void;
}

/** Text rather than a number field, which would read the Turkish `1.000` as one. */
export function QuantityField({ product, min, onStep, ...input }: Props): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const step = (by: number): void => {
    const field = ref.current;
    if (!field) return;
    const typed = parseQuantity(field.value) ?? 0;
    // Less than the minimum may be typed on purpose, as a part of it.
    const least = typed > 0 && typed < min ? 1 : min;
    field.value = String(Math.min(MAX_QUANTITY, Math.max(least, typed + by)));
    onStep?.(field.value);
  };
  return (
    <div className="flex h-11 shrink-0 rounded-lg border border-field bg-surface has-aria-invalid:border-danger">
      <button
        type="button"
        aria-label={`${t("site:basket.less")}: ${product}`}
        className={STEP}
        onClick={() => step(-1)}
      >
        <Minus size={16} />
      </button>
      <input
        ref={ref}
        name="quantity"
        inputMode="numeric"
        autoComplete="off"
        aria-label={`${t("site:basket.quantity")}: ${product}`}
        className="-my-px w-13 rounded-lg text-center text-base font-semibold noscript:w-18"
        {...input}
      />
      <button
        type="button"
        aria-label={`${t("site:basket.more")}: ${product}`}
        className={STEP}
        onClick={() => step(1)}
      >
        <Plus size={16} />
      </button>
    </div>
  );
}
