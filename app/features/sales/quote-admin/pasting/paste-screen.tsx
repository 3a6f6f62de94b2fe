import "~/locales/paste-texts.client";
import type { ReactNode } from "react";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { headingOf, PasteForm } from "~/features/sales/list-review/paste-form";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import type { Pasting } from "./pasting";

export function SellerPasteScreen({ screen, draft, isUntouched }: Pasting): ReactNode {
  return (
    <div className="max-lg:pb-16">
      <ScreenHeader {...headingOf(screen, "seller")} />
      <PasteForm screen={screen} audience="seller" holdsEdits={!isUntouched}>
        <input type="hidden" name="draft" value={draft} />
        <Button name="step" value="cancel" variant="secondary">
          {t("paste:cancel")}
        </Button>
      </PasteForm>
    </div>
  );
}
