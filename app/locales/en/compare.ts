import type { compare as turkish } from "~/locales/tr/compare";
import type { TextsLike } from "~/locales/translate";

export const compare: TextsLike<typeof turkish> = {
  title: "Compare products",
  intro: "See up to {{max}} products side by side. To share the comparison, send this page’s address.",
  details: "Details",
  differences: "{{total}} {{total:row differs|rows differ}}",
  noDifferences: "These products have the same details",
  differs: "Differs",
  blank: "Not stated",
  more: "and {{total}} more",
  remove: "Remove",
  add: "Add",
  addTitle: "Add a product to compare",
  search: "Product name or code…",
  noMatch: "No other products match this search.",
  family: "Same collection",
  similar: "Similar product",
  rows: {
    price: "Price (excl. VAT)",
    availability: "Availability",
    minQuantity: "Minimum order",
    category: "Category",
    collection: "Collection",
  },
  pieces: "{{total}} {{total:piece|pieces}}",
  notes: {
    missing:
      "We could not find {{total}} of the products in this link. {{total:It|They}} may have been discontinued, or the address may be mistyped.",
    repeated: "Products that were added more than once are shown once.",
    renamed: "These products have been renamed since the link was made: {{names}}.",
    waiting: "You can compare up to {{max}} products at once. Remove one to see the next: {{names}}.",
    cut: "Only the first {{max}} products in the link were kept.",
    full: "Remove a product to add another.",
  },
};
