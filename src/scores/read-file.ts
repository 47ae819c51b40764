import { decodeText } from '../list-readers/decode';
import { ScoreFileError } from './errors';
import { MAX_SCORE_FILE_BYTES, parseScoreFile } from './score-file';
import type { ScoreRow } from './store';

/** Reads the rows, or throws a `ScoreFileError`. With a `game`, it refuses a file that names another one. */
export function readScoreFile(data: string | Uint8Array, game?: string): ScoreRow[] {
  if (data.length > MAX_SCORE_FILE_BYTES) throw new ScoreFileError('score-file-large');
  return parseScoreFile(typeof data === 'string' ? data : decodeText(data).text, game);
}
