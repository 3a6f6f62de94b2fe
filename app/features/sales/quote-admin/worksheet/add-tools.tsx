import { ClipboardPaste, LayoutGrid, Plus } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { PickerProduct } from "~/features/sales/quote-admin/products.server";
import { MAX_LINES } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { IntentButton } from "~/ui/forms/intent-button";
import type { Found } from "~/ui/panel/use-product-search";
import { areaId, lineId, PICKER_ID } from "./field-ids";
import { ProductPicker } from "./product-picker";
import { SMALL_BUTTON, StepButton } from "./step-button";

interface Props {
  /** What the server found, without JavaScript. */
  posted?: Found<PickerProduct>;
  /** What a free line starts with. */
  vatPercent: number;
  isFull: boolean;
}

export const AddTools = memo(function AddTools({ posted, vatPercent, isFull }: Props): ReactNode {
  return (
    <>
      {isFull ? (
        <p className="text-sm text-muted">{t("admin:quotes.editor.full", { max: MAX_LINES })}</p>
      ) : (
        <ProductPicker posted={posted} />
      )}
      <div className="mt-3 flex flex-wrap items-center gap-2">
        {!isFull && (
          <StepButton
            step={{ type: "add", line: { quantity: "1", vat: String(vatPercent) } }}
            anchor={PICKER_ID}
            focus={({ rows, target }) =>
              lineId(
                rows.findLastIndex(({ line }) => line.area === target),
                "name",
              )
            }
            className={buttonClass("secondary", "max-sm:grow")}
          >
            <Plus size={18} />
            {t("admin:quotes.editor.addFree")}
          </StepButton>
        )}
        <StepButton
          step={{ type: "sheet", verb: "addArea" }}
          anchor={PICKER_ID}
          focus={({ areas }) => areaId(areas.length - 1, "name")}
          className={SMALL_BUTTON}
        >
          <LayoutGrid size={16} />
          {t("admin:worksheet.area.add")}
        </StepButton>
        {!isFull && (
          <IntentButton name="paste" value="on" anchor="" className={SMALL_BUTTON}>
            <ClipboardPaste size={16} />
            {t("admin:quotes.paste")}
          </IntentButton>
        )}
      </div>
    </>
  );
});
