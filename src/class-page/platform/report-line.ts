// One activity's cell in a platform's report, such as `85% Week 3 CGR2…`. The teacher reads its start, and her markbook the code.

/** A response may have one character more, which is left for sending it again. */
export const MAX_LINE_LENGTH = 254;
const [TITLE_START, TITLE_END] = [25, 14];

/** A long title keeps its end, which tells a list's lesson from its test. */
export function titleInReport(title: string): string {
  const signs = [...title];
  return signs.length > TITLE_START + TITLE_END + 1
    ? [...signs.slice(0, TITLE_START), '…', ...signs.slice(-TITLE_END)].join('')
    : title;
}

/** An activity that is only done or not has no percent. */
export const writeLine = (percent: number | undefined, title: string, code = ''): string =>
  `${percent === undefined ? '✓' : `${percent}%`} ${titleInReport(title)} ${code}`.trim();

export interface ReportLine {
  /** As it counts in the grade. */
  percent: number;
  title: string;
  /** Absent where it did not fit. */
  code?: string;
}

/** A line with neither a percent nor a code tells the markbook nothing. */
export function readLine(cell: string): ReportLine | undefined {
  const [, percent, title, code] =
    /^(?:(100|\d\d?)%|✓) (.*?) ?(CGR\d\w+)?$/s.exec(cell.slice(0, MAX_LINE_LENGTH).trimEnd()) ?? [];
  return percent || code ? { percent: Number(percent ?? 100), title, code } : undefined;
}
