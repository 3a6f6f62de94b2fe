export const frame = { unsubscribe: "Abonelikten çık" } as const;
