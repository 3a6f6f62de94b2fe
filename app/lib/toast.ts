export interface Toast {
  id: string;
  tone: "success" | "warning" | "error";
  title: string;
  text: string;
}
