import { tidy } from '../../lists/check';
import { MAX_TITLE_LENGTH } from '../../publish/activity';
import { stem } from '../words/placing';
import type { ReadSource } from '../words/read-source';

/** A dropped list is called after its file. */
export const titleFor = ({ source }: ReadSource): string =>
  tidy(stem(source.name!).replaceAll('_', ' ')).slice(0, MAX_TITLE_LENGTH);
