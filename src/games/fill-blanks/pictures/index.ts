// An entry's picture tells its word, for as long as it loads.
import { puzzleOf } from '../../../words/puzzle';
import type { FillBlanksContext } from '../context';
import { addAid, type Aid } from '../way';
import { pictureTexts } from './texts';
import { pictureMachine } from './watch';

const isWanted = (context: FillBlanksContext): boolean => !!puzzleOf(context).image;
const hasFailed = ({ failed }: FillBlanksContext): boolean => failed.includes('image');

const picture: Aid<FillBlanksContext, typeof pictureTexts> = {
  isWanted,
  tells: (context) => isWanted(context) && !hasFailed(context),
  trouble: (context, t) => (hasFailed(context) ? t('pictureFailed') : undefined),
};

addAid(picture, { texts: pictureTexts, actor: { name: 'picture', logic: pictureMachine }, shows: () => '' });
