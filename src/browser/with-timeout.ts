/** Rejects where the promise has not settled in time. */
export async function withTimeout<Value>(promise: Promise<Value>, milliseconds: number): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await Promise.race([
      promise,
      new Promise<never>((_, reject) => (timer = setTimeout(reject, milliseconds))),
    ]);
  } finally {
    clearTimeout(timer);
  }
}
