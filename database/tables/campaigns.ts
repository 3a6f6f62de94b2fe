export interface CampaignsTables {}
