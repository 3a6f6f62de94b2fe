import { categories } from "./catalogue/categories";
import { collections } from "./catalogue/collections";
import { featured } from "./catalogue/featured";
import { finishes } from "./catalogue/finishes";
import { productList } from "./catalogue/product-list";
import { products } from "./catalogue/products";
import { specificationRules } from "./catalogue/specification-rules";
import { specifications } from "./catalogue/specifications";
import { variantRules } from "./catalogue/variant-rules";
import { variants } from "./catalogue/variants";
import { blog } from "./content/blog";
import { contact } from "./content/contact";
import { homepage, slides, videos } from "./content/homepage";
import { ownPages, projects, textPhotos } from "./content/own-pages";
import { pages } from "./content/pages";
import { print } from "./content/print";
import { redirects } from "./content/redirects";
import { forms } from "./forms";
import { batches } from "./import/batches";
import { documents } from "./import/documents";
import { imports } from "./import/imports";
import { photos } from "./import/photos";
import { uploads } from "./import/uploads";
import { mail } from "./mail";
import { activity } from "./panel/activity";
import { backups, offsite } from "./panel/backups";
import { dashboard } from "./panel/dashboard";
import { deletions } from "./panel/deletions";
import { english } from "./panel/english";
import { guide } from "./panel/guide";
import { live } from "./panel/live";
import { nav } from "./panel/nav";
import { push } from "./panel/push";
import { sample } from "./panel/sample";
import { statistics } from "./panel/statistics";
import { campaigns } from "./pricing/campaigns";
import { prices } from "./pricing/prices";
import { rates } from "./pricing/rates";
import { attachments } from "./sales/attachments";
import { customers } from "./sales/customers";
import { followUp } from "./sales/follow-up";
import { inbox } from "./sales/inbox";
import { newsletter } from "./sales/newsletter";
import { orders } from "./sales/orders";
import { outcomes } from "./sales/outcomes";
import { personalData } from "./sales/personal-data";
import { quoteStart } from "./sales/quote-start";
import { quotes } from "./sales/quotes";
import { reports } from "./sales/reports";
import { reviews } from "./sales/reviews";
import { worksheet } from "./sales/worksheet";
import { settings } from "./settings";
import { secondStep, setup, signIn } from "./sign-in";
import { users } from "./users";

/** Texts of the panel. Visitors' bundles leave them out. */
export const admin = {
  homepage,
  slides,
  videos,
  campaigns,
  prices,
  rates,
  blog,
  photos,
  documents,
  uploads,
  productList,
  pages,
  contact: { ...contact, ...settings },
  imports,
  inbox,
  quotes,
  quoteStart,
  customers,
  followUp,
  orders,
  outcomes,
  reports,
  attachments,
  worksheet,
  newsletter,
  mail,
  reviews,
  personalData,
  backups,
  offsite,
  batches,
  users,
  dashboard,
  print,
  redirects,
  statistics,
  ownPages,
  projects,
  textPhotos,
  english,
  deletions,
  activity,
  live,
  guide,
  products,
  specificationRules,
  specifications,
  variantRules,
  variants,
  featured,
  categories,
  collections,
  finishes,
  nav,
  push,
  sample,
  signIn,
  secondStep,
  setup,
  ...forms,

  title: "Yönetim",
  backToSite: "Siteye dön",
  viewSite: "Siteyi Görüntüle",
  signOut: "Çıkış Yap",
  details: "Ayrıntılar",
  edit: "Düzenle",
  delete: "Sil",
  active: "Aktif",
  inactive: "Pasif",
  activate: "Aktif yap",
  deactivate: "Pasif yap",
  total: "Toplam",
  order: "Sıra: {{number}}",
  moveUp: "Yukarı taşı",
  moveDown: "Aşağı taşı",
  dragToOrder: "Sıralamak için sürükleyin",
  createdAt: "Oluşturulma",
  updatedAt: "Son güncelleme",
  failed: "İşlem sırasında bir hata oluştu.",
  /** Closes a dialog that cancels something, where "İptal" would mean both. */
  leaveAsIs: "Vazgeç",
  siteBusy:
    "Ziyaretçiler siteyi şu anda çok yoğun kullandığı için işlem tamamlanamadı; hiçbir şey değişmedi. Biraz sonra yeniden deneyin.",
  unexpected: "Beklenmeyen bir hata oluştu.",
  reorderFailed: "Sıralama güncellenirken hata oluştu.",
  limitExceeded: "Limit Aşıldı",
  preview: "Önizle",
} as const;
