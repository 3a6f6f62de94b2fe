/** A counter that rewrites its own line on a terminal, and stays out of logs and pipes. */
export function progress(label: string): (done: number, total: number) => void {
  return (done, total) => {
    if (process.stderr.isTTY)
      process.stderr.write(`\r${label} ${done}/${total}${done === total ? "\n" : ""}`);
  };
}

export function announce(step: string): void {
  if (process.stderr.isTTY) console.error(step);
}
