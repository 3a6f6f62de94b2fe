import { blogSample } from "~/features/content/blog/sample.server";
import { contactSample } from "~/features/content/contact/sample.server";
import { slidesSample } from "~/features/content/homepage/slides/sample.server";
import { videoBannersSample } from "~/features/content/homepage/video-banners/sample.server";
import { aboutSample } from "~/features/content/pages/about/sample.server";
import { faqSample } from "~/features/content/pages/faq/sample.server";
import { privacySample } from "~/features/content/pages/privacy/sample.server";
import { projectsSample } from "~/features/content/projects/sample.server";
import { campaignsSample } from "~/features/pricing/campaigns/sample.server";
import { customersSample } from "~/features/sales/customers/sample.server";
import { followUpSample } from "~/features/sales/follow-up/sample.server";
import { inboxSample } from "~/features/sales/inbox/sample.server";
import { newsletterSample } from "~/features/sales/newsletter/sample.server";
import { quotesSample } from "~/features/sales/quotes/sample.server";
import { reviewsSample } from "~/features/sales/reviews/sample.server";
import { englishSample } from "./english.server";

export const PARTS = [
  slidesSample,
  videoBannersSample,
  campaignsSample,
  blogSample,
  projectsSample,
  aboutSample,
  faqSample,
  privacySample,
  contactSample,
  inboxSample,
  newsletterSample,
  englishSample,
  quotesSample,
  customersSample,
  followUpSample,
  reviewsSample,
];
