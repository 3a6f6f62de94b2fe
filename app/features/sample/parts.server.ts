import { aboutSample } from "~/features/about/sample.server";
import { blogSample } from "~/features/blog/sample.server";
import { campaignsSample } from "~/features/campaigns/sample.server";
import { contactSample } from "~/features/contact/sample.server";
import { faqSample } from "~/features/faq/sample.server";
import { inboxSample } from "~/features/inbox/sample.server";
import { newsletterSample } from "~/features/newsletter/sample.server";
import { privacySample } from "~/features/privacy/sample.server";
import { quotesSample } from "~/features/quotes/sample.server";
import { reviewsSample } from "~/features/reviews/sample.server";
import { slidesSample } from "~/features/slides/sample.server";
import { videoBannersSample } from "~/features/video-banners/sample.server";

export const PARTS = [
  slidesSample,
  videoBannersSample,
  campaignsSample,
  blogSample,
  aboutSample,
  faqSample,
  privacySample,
  contactSample,
  inboxSample,
  newsletterSample,
  quotesSample,
  reviewsSample,
];
