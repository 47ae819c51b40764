/** A timer that is set in a frame's callback runs once that frame is painted. */
export const afterPaint = (run: () => void): void => void requestAnimationFrame(() => setTimeout(run));
