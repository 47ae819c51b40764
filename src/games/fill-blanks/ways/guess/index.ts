// The default way: a word is guessed letter by letter.
import type { ViewProps } from '../../../../ui/screen';
import type { StatusMessage } from '../../../../ui/status';
import { freshKey, hitsOf, missedKeys } from '../../../../words/puzzle';
import type { LetterEvent } from '../../../../words/signals';
import { sharedKeysRule } from '../../../../words/view';
import { guessFace, keyFace } from '../../../../words/wall';
import type { Change, FillBlanksContext } from '../../context';
import type { FillBlanksTexts } from '../../game';
import { missesLeft, missesRule, promptMessage } from '../../messages';
import { RUN } from '../../run';
import { addWay, type TaskView, type Way } from '../../way';
import { guessTexts } from './texts';

type Props = ViewProps<LetterEvent, FillBlanksTexts & typeof guessTexts>;

function guessed(context: FillBlanksContext, event: LetterEvent): Change {
  const letter = freshKey(context, event.letter)!;
  const hits = hitsOf(context, letter);
  return {
    guessed: [...context.guessed, letter],
    misses: context.misses + Number(!hits),
    note: { kind: hits ? 'hit' : 'miss', letter, hits },
  };
}

function messageOf(context: FillBlanksContext, t: Props['t']): StatusMessage {
  const { kind, letter: key = '', hits = 0 } = context.note ?? {};
  const letter = guessFace(context, key);
  if (kind === 'hit') return { mood: 'good', text: t('hit', { letter, count: hits }) };
  return kind === 'miss'
    ? { mood: 'bad', text: t('miss', { letter }) }
    : promptMessage(context, t('guessPrompt'), t);
}

const view = (context: FillBlanksContext, isOpen: boolean, { t, send }: Props): TaskView => ({
  wall: 'guessing',
  message: messageOf(context, t),
  spoken: context.note?.kind === 'miss' ? `${t('missesLeft')}: ${missesLeft(context)}.` : undefined,
  missed: {
    label: t('missed'),
    letters: missedKeys(context).map((key) => ({ letter: keyFace(context, key), mark: 'bad' })),
  },
  warnsOfLastMiss: true,
  typing: { onLetter: (letter) => send({ type: 'GUESS', letter }) },
  canPress: (key) => isOpen && !context.guessed.includes(key),
});

export const guess: Way<FillBlanksContext, typeof guessTexts> = {
  name: 'guess',
  rank: 0,
  course: RUN,
  guards: { isNewLetter: (context: FillBlanksContext, { letter }: LetterEvent) => freshKey(context, letter) },
  changes: { guess: guessed },
  task: {
    state: [
      'guessing',
      {
        description: 'The player guesses one letter.',
        on: { GUESS: { guard: 'isNewLetter', target: 'judging', actions: ['guess', 'emitLetter'] } },
      },
    ],
    view,
  },
  rules: (context, t) => [t('ruleGuess'), missesRule(context, t), sharedKeysRule(context, t)],
};

addWay(guess, { texts: guessTexts });
