const PATIENCE_MS = 5000;

/** A store's answer. It rejects where the store throws, rejects or stays silent. */
export async function answerOf<Answer>(ask: () => Answer | Promise<Answer>): Promise<Answer> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await Promise.race([
      ask(),
      new Promise<never>((_, reject) => (timer = setTimeout(reject, PATIENCE_MS))),
    ]);
  } finally {
    clearTimeout(timer);
  }
}
