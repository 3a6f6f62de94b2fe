const MAX_LENGTH = 20;

/** The query that brings a product page's quantity back, as typed, after a reload without JavaScript. */
export function typedQuantity(fields: FormData): Record<string, string> {
  const quantity = fields.get("quantity");
  return typeof quantity === "string" ? { quantity: quantity.slice(0, MAX_LENGTH) } : {};
}
