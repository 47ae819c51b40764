// Reads `phrases` and fetches `src`. A page whose list the publisher has read does without it.
import { register } from '../../element/register';
import { getReaders } from '../../list-readers/get-readers';
import type { ListResult } from '../../lists/entry';
import { loadList, type ImportList } from '../../lists/load';
import { describeProblem, ListError } from '../../lists/refusal';
import { refusalTexts } from '../../lists/texts';
import { reader } from '../../words/list-loader';

const MAX_PROBLEMS_LISTED = 100;

const describe = ({ problems }: Pick<ListResult, 'problems'>): string =>
  problems.slice(0, MAX_PROBLEMS_LISTED).map(describeProblem).join('\n') +
  (problems.length > MAX_PROBLEMS_LISTED ? `\n…and ${problems.length - MAX_PROBLEMS_LISTED} more.` : '');

const getImportList = (): Promise<ImportList> =>
  getReaders().then(
    ({ importList }) => importList,
    ({ message }: Error) => Promise.reject(new ListError('list-needs-readers', { name: message })),
  );

reader.read = async ({ text, phrases, address, columns, lang, signal }) => {
  try {
    if (address === '') throw new ListError('list-no-address');
    const value = !address && typeof phrases === 'object' ? phrases : undefined;
    const result = await loadList({ text, value, address, columns, lang }, signal, getImportList);
    return { entries: result.entries, problems: describe(result) };
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    const { code, reason } = error;
    return { code, reason, details: describe(error), canRetry: !!address || code === 'list-needs-readers' };
  }
};

register({ isFor: ({ list }) => list, texts: refusalTexts });
