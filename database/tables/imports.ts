export interface ImportsTables {
  grossPrices: { productId: number; netKurus: number; vatPercent: number; grossKurus: number };
  formerValues: { productId: number; fields: string };
  importLayouts: { headerKey: string; roles: string; shape: string; chosenAt: number };
}
