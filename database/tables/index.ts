import type { AttachmentsTables } from "./attachments";
import type { BasketsTables } from "./baskets";
import type { BatchesTables } from "./batches";
import type { BlogTables } from "./blog";
import type { CampaignsTables } from "./campaigns";
import type { CatalogueTables } from "./catalogue";
import type { CustomersTables } from "./customers";
import type { FollowUpTables } from "./follow-up";
import type { HomepageTables } from "./homepage";
import type { ImportsTables } from "./imports";
import type { InboxTables } from "./inbox";
import type { MailTables } from "./mail";
import type { MovingInTables } from "./moving-in";
import type { NewsletterTables } from "./newsletter";
import type { NotificationsTables } from "./notifications";
import type { OrdersTables } from "./orders";
import type { PagesTables } from "./pages";
import type { PhotoTrayTables } from "./photo-tray";
import type { PlatformTables } from "./platform";
import type { PushTables } from "./push";
import type { QuotesTables } from "./quotes";
import type { RatesTables } from "./rates";
import type { ReviewsTables } from "./reviews";
import type { SocialTables } from "./social";
import type { StatisticsTables } from "./statistics";
import type { UsersTables } from "./users";

export { flag, type Flag } from "./flag";

export interface Tables
  extends
    AttachmentsTables,
    BasketsTables,
    BatchesTables,
    BlogTables,
    CampaignsTables,
    CatalogueTables,
    CustomersTables,
    FollowUpTables,
    HomepageTables,
    ImportsTables,
    InboxTables,
    MailTables,
    MovingInTables,
    NewsletterTables,
    StatisticsTables,
    NotificationsTables,
    OrdersTables,
    PagesTables,
    PhotoTrayTables,
    PlatformTables,
    PushTables,
    QuotesTables,
    RatesTables,
    ReviewsTables,
    SocialTables,
    UsersTables {}
