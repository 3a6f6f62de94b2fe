import { formatAmount } from "~/lib/money";
import { listedPrice, type ListedVariant } from "./listing";
import { typedPrice, type Pricing, type TypedLine } from "./typed-lines";

/** A price that came from the catalogue, with the variant and the product's quantity that it was for. */
type Proposal = [variantId: number | null, productQuantity: number, kurus: number | null];

/** A line's `proposals`: the price that it began with and, if that has changed, the last. Blank for one set by hand. */
export function joinProposals(...proposals: Proposal[]): string {
  return proposals.map((proposal) => proposal.join("/")).join(" ");
}

function splitProposals(text: string): Proposal[] {
  return text.split(" ").flatMap((part): Proposal[] => {
    const [, variantId, quantity, kurus] =
      /^(\d{0,15})\/(\d{1,15}(?:\.\d{1,2})?)\/(\d{0,15})$/.exec(part) ?? [];
    if (!quantity) return [];
    return [[variantId ? Number(variantId) : null, Number(quantity), kurus ? Number(kurus) : null]];
  });
}

/**
 * A price follows the variant and the quantity break until somebody types another. While those two are as they were
 * it stays, or comes back, whatever the catalogue says today: it may be the one that the buyer saw.
 */
export function withProposal(
  line: TypedLine,
  variant: ListedVariant,
  productQuantity: number,
  pricing: Pricing,
): TypedLine {
  if (line.proposals === "") return line;
  const proposals = splitProposals(line.proposals);
  const [first] = proposals;
  const typedKurus = typedPrice(line.price, pricing);
  const isFollowing = typedKurus === proposals.at(-1)?.[2] && (typedKurus !== null || line.price === "");
  if (!first || !isFollowing) return { ...line, proposals: "" };
  const listedKurus = listedPrice(variant, productQuantity);
  const proposal: Proposal = proposals.find(
    ([variantId, quantity]) => variantId === variant.id && listedPrice(variant, quantity) === listedKurus,
  ) ?? [variant.id, productQuantity, listedKurus];
  return {
    ...line,
    price: proposal[2] === typedKurus ? line.price : priceText(proposal[2]),
    proposals: proposal === first ? joinProposals(first) : joinProposals(first, proposal),
  };
}

export function withListedPrice(line: TypedLine, variant: ListedVariant, productQuantity: number): TypedLine {
  const kurus = listedPrice(variant, productQuantity);
  return { ...line, price: priceText(kurus), proposals: joinProposals([variant.id, productQuantity, kurus]) };
}

function priceText(kurus: number | null): string {
  return kurus === null ? "" : formatAmount(kurus);
}
