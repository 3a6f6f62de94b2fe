import { setFlagsFromString } from "node:v8";

/** For a process that does one heavy job. Given room, V8 lets the heap grow to four times what is in use. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
