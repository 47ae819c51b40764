import { checkReading } from '../lists/check';
import type { ListResult } from '../lists/entry';
import { parseColumns } from '../lists/names';
import { asListError } from '../lists/refusal';
import { decodeList } from './decode';
import { Judge } from './judge';
import { readForm } from './read';

/** What a game gives for this text in `phrases`. Throws the `ListError` that the game would show. */
export function readAsGame(text: string, columns?: string): ListResult {
  try {
    parseColumns(columns);
    return checkReading(readForm(decodeList(text).text, { columns, asGame: true }, new Judge()));
  } catch (error) {
    throw asListError(error);
  }
}
