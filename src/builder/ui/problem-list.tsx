import { h, type VNode } from '@stencil/core';
import type { Problem } from '../../lists/entry';
import { messageOfProblem } from '../failures';
import type { Translate } from '../translate';
import { moreNotes } from './more-notes';

const MAX_PROBLEMS = 10;

export function ProblemList({
  t,
  problems,
  isNote,
}: {
  t: Translate;
  problems: Problem[];
  isNote?: boolean;
}): VNode {
  return (
    <ul class={{ note: !!isNote }} hidden={!problems.length}>
      {problems.slice(0, MAX_PROBLEMS).map((problem) => {
        const { file, line, excerpt } = problem;
        const place = [file, t('lineNumber', { line: String(line) }), excerpt && `“${excerpt}”`];
        return <li>{`${place.filter(Boolean).join(', ')}: ${t(messageOfProblem(problem))}`}</li>;
      })}
      {problems.length > MAX_PROBLEMS && <li>{moreNotes(t, problems.length - MAX_PROBLEMS)}</li>}
    </ul>
  );
}
