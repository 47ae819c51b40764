/** Decides what the live region says: each result once, and nothing as the page loads. */
export class Announcer {
  text = '';
  /** Grows with each announcement, so that the same words twice are a change all the same. */
  count = 0;
  private seen?: [text: string, cause: unknown];

  /** Announces a game's message when it, or the thing that it tells of, is new. */
  follow(text: string, cause?: unknown): void {
    if (this.seen && (text !== this.seen[0] || (cause && cause !== this.seen[1]))) this.say(text);
    this.seen = [text, cause];
  }

  say(text: string): void {
    this.text = text;
    this.count++;
  }
}
