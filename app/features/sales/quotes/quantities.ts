/** Each product's quantity over all its lines, which is what its minimum and its quantity breaks count. */
export function quantitiesOf(
  lines: { productId: number | null; quantity: number }[],
): (productId: number | null) => number {
  const totals = new Map<number | null, number>();
  for (const { productId, quantity } of lines) totals.set(productId, (totals.get(productId) ?? 0) + quantity);
  return (productId) => totals.get(productId) ?? 0;
}
