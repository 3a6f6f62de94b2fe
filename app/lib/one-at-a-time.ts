export type Queue = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** A queue in which each piece of work starts when the one before it has ended, well or badly. */
export function oneAtATime(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const job = last.then(work);
    last = job.catch(() => undefined);
    return job;
  };
}
