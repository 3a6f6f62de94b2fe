import "~/locales/paste-texts.client";
import type { ComponentType, ReactNode } from "react";
import { headingOf, PasteForm } from "~/features/sales/list-review/paste-form";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import type { Pasting } from "./pasting";

interface Props extends Pasting {
  /** The panel's, whose layout depends on this feature. */
  header: ComponentType<{ title: string; text: string }>;
}

export function SellerPasteScreen({ screen, draft, isUntouched, header: Header }: Props): ReactNode {
  return (
    <div className="max-lg:pb-16">
      <Header {...headingOf(screen, "seller")} />
      <PasteForm screen={screen} audience="seller" holdsEdits={!isUntouched}>
        <input type="hidden" name="draft" value={draft} />
        <Button name="step" value="cancel" variant="secondary">
          {t("paste:cancel")}
        </Button>
      </PasteForm>
    </div>
  );
}
