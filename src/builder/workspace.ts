import { loadDraft, saveDraft, type Draft } from './draft';
import { reviewRows, type Review } from './review';

/** How long typing must pause before the slow work is done: saving, the preview and the outputs. */
const SETTLE_MS = 250;
const STATUS_MS = 6000;

/** The draft, and what the page shows about it. */
export class Workspace {
  draft: Draft = loadDraft();
  /** The draft as it was at the last pause in typing. */
  settled: Draft = this.draft;
  isSaved = true;
  status?: { text: string; isError?: boolean; undo?: Draft };
  page = 0;
  /** The teacher has asked for the table's further fields. */
  showsMore = false;
  /** The rows that had a note when the teacher asked to see only those. They stay while being mended. */
  onlyRows?: number[];
  /** The selector of the control that gets the focus after the next render. */
  focusNext?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(readonly redraw: () => void) {}

  reviewOf({ rows }: Draft = this.draft): Review {
    return reviewRows(rows);
  }

  change(change: Partial<Draft>): void {
    if (change.rows && change.rows.length !== this.draft.rows.length) this.onlyRows = undefined;
    // Undo goes back one step, and must not take later work with it.
    if (this.status?.undo) this.status = undefined;
    this.draft = { ...this.draft, ...change };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), SETTLE_MS);
    this.redraw();
  }

  /** A change that takes something away, with the offer to undo it. */
  replace(change: Partial<Draft>, text: string): void {
    const undo = this.draft;
    this.change(change);
    this.status = { text, undo };
  }

  setOption(name: string, value: string): void {
    this.change({ options: { ...this.draft.options, [name]: value } });
  }

  tell(text: string, isError = false): void {
    const status = (this.status = { text, isError });
    if (!isError) setTimeout(() => this.status === status && this.dismiss(), STATUS_MS);
    this.redraw();
  }

  dismiss(): void {
    this.status = undefined;
    this.redraw();
  }

  settle(): void {
    clearTimeout(this.timer);
    if (this.settled === this.draft) return;
    this.settled = this.draft;
    this.isSaved = saveDraft(this.draft);
    this.redraw();
  }
}
