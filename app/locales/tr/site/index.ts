import { listing } from "./catalogue/listing";
import { productPage } from "./catalogue/product-page";
import { blog } from "./content/blog";
import { contact } from "./content/contact";
import { layout } from "./content/layout";
import { pages } from "./content/pages";
import { forms } from "./forms";
import { campaigns } from "./pricing/campaigns";
import { price } from "./pricing/price";
import { basket } from "./sales/basket";
import { inbox } from "./sales/inbox";
import { newsletter } from "./sales/newsletter";
import { reviews } from "./sales/reviews";

/** Texts of the public site. */
export const site = {
  basket,
  campaigns,
  blog,
  reviews,
  pages,
  contact,
  inbox,
  newsletter,
  ...listing,
  ...productPage,
  price,
  ...layout,
  ...forms,

  home: "Ana Sayfa",
  downloadCatalogue: "Kataloğu indir (PDF)",
  otherLanguage: "English",
  mainMenu: "Ana menü",
  topBar: "İletişim bilgileri",
  scrollToTop: "Sayfanın başına dön",
  backHome: "Ana Sayfaya Dön",
  contactUs: "Bize Ulaşın",
  exploreProducts: "Ürünleri Keşfet",
} as const;
