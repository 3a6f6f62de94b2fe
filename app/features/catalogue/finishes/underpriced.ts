interface Narrowed<Member> {
  priceKurus: number;
  /** Those that it is narrowed to. */
  finishes: Member[];
}

/**
 * The variants that name no finish of a group, and so come in one that only dearer variants name. `keyOf` and
 * `groupOf` read a finish.
 */
export function underpricedVariants<Member, Sold extends Narrowed<Member>>(
  variants: (Sold & Narrowed<Member>)[],
  keyOf: (finish: Member) => string | number,
  groupOf: (finish: Member) => string,
): { variant: Sold; finishes: Member[] }[] {
  const lowest = new Map<string | number, { finish: Member; priceKurus: number }>();
  for (const { finishes, priceKurus } of variants)
    for (const finish of finishes)
      if (priceKurus < (lowest.get(keyOf(finish))?.priceKurus ?? Infinity))
        lowest.set(keyOf(finish), { finish, priceKurus });
  if (lowest.size === 0) return [];
  return variants.flatMap((variant) => {
    const groups = new Set(variant.finishes.map(groupOf));
    const finishes = [...lowest.values()].flatMap(({ finish, priceKurus }) =>
      priceKurus > variant.priceKurus && !groups.has(groupOf(finish)) ? [finish] : [],
    );
    return finishes.length > 0 ? [{ variant, finishes }] : [];
  });
}
