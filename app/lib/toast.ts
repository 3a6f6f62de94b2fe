export interface Toast {
  id: string;
  tone: "success" | "error";
  title: string;
  text: string;
}
