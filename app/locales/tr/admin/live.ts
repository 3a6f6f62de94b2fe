export const live = { connected: "Bağlı", disconnected: "Bağlantı Yok" } as const;
