import { Images } from "lucide-react";
import type { ReactNode } from "react";
import { useSite } from "~/features/settings/site";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import type { HomeContent } from "./content.server";
import type { Slide } from "./slides/slide";
import { SlideView } from "./slides/slide-view";
import { Slider } from "./slides/slider";

/** Shows the slider if any slide is active, and otherwise the hero texts. */
export function Hero({ slides, content }: { slides: Slide[]; content: HomeContent }): ReactNode {
  const { isBeingSetUp } = useSite();
  if (slides.length > 0) return <Slider slides={slides} />;
  if (!content.hero_title) return isBeingSetUp && <EmptyState icon={Images} title={t("site:slider.empty")} />;
  const {
    hero_title: title,
    hero_subtitle: description,
    hero_cta_text: linkText,
    hero_cta_link: linkUrl,
  } = content;
  return <SlideView slide={{ title, description, linkText, linkUrl, picture: null, imageUrl: "" }} />;
}
