/** Decides what the live region says: each result once, and nothing as the page loads. */
export class Announcer {
  text = '';
  /** Keys the live region's text, so that the same words can be announced twice. */
  count = 0;
  private seen?: [text: string, cause: unknown];

  /** Announces a message when its text or its `cause` differs from the last one's. */
  follow(text: string, cause?: unknown): void {
    if (this.seen && (text !== this.seen[0] || (cause && cause !== this.seen[1]))) this.say(text);
    this.seen = [text, cause];
  }

  say(text: string): void {
    this.text = text;
    this.count++;
  }
}
