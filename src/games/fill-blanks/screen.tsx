import { h } from '@stencil/core';
import type { Translate } from '../../locales/translate';
import { Button } from '../../ui/button';
import type { Screen } from '../../ui/screen';
import { spoken } from '../../ui/status';
import { WORD_SCORE_COLUMNS } from '../../ui/words/summary';
import { onPuzzleKey, type Typist } from '../../ui/words/typing';
import { clueOf, patternOf, wallView, type WallView } from '../../ui/words/view';
import { isDraftFull, puzzleOf } from '../shared/puzzle';
import type { FillBlanksContext } from './context';
import type { FillBlanksShell, FillBlanksSnapshot, FillBlanksTexts } from './game';
import { PlayScreen } from './play-screen';
import { SetupScreen } from './setup-screens';
import { instructionsOf, markedTry, messageOf, phaseOf, wallMode } from './view';

/** What a screen reader hears after the message, in place of a look at the wall. */
function detailOf(context: FillBlanksContext, wall: WallView, t: Translate<FillBlanksTexts>): string {
  const kind = context.note?.kind;
  if (kind === 'wrongTry') {
    return markedTry(context)
      .map(({ letter, isRight }) => t(isRight ? 'letterRight' : 'letterWrong', { letter }))
      .join('. ');
  }
  if (!kind) return `${patternOf(wall, t)} ${clueOf(puzzleOf(context))}`;
  return kind === 'hit' || kind === 'hint' ? patternOf(wall, t) : '';
}

export function fillBlanksScreen(shell: FillBlanksShell, snapshot: FillBlanksSnapshot): Screen {
  const {
    send,
    ui: { t },
  } = shell;
  const { context } = snapshot;
  const phase = phaseOf(snapshot);
  const message = messageOf(context, phase, t);
  const canQuit = phase !== 'menu' && snapshot.can({ type: 'QUIT' });
  const common = {
    step: phase,
    instructions: () => instructionsOf(context, t),
    scoreColumns: WORD_SCORE_COLUMNS,
    tools: canQuit && <Button label={t('quit')} look="quiet" onPress={() => send({ type: 'QUIT' })} />,
  };
  if (snapshot.matches('settingUp') || phase === 'goodbye') {
    return {
      ...common,
      body: () => <SetupScreen shell={shell} context={context} phase={phase} message={message} />,
      announcement: [message.text, context.note],
      isMenu: phase === 'menu' && !shell.offer,
    };
  }

  const wall = wallView(context, wallMode(context, phase));
  const typist: Typist = {
    onLetter: (letter, byKeyboard) =>
      send(phase === 'spelling' ? { type: 'TYPE', letter, byKeyboard } : { type: 'GUESS', letter }),
    ...(phase === 'spelling' && {
      draft: {
        isFull: isDraftFull(context),
        erase: () => send({ type: 'ERASE' }),
        check: () => send({ type: 'CHECK' }),
      },
    }),
  };
  const detail = snapshot.matches({ playing: 'word' }) ? ` ${detailOf(context, wall, t)}` : '';
  return {
    ...common,
    body: () => (
      <PlayScreen
        shell={shell}
        context={context}
        phase={phase}
        message={message}
        wall={wall}
        typist={typist}
      />
    ),
    announcement:
      context.draft.length && !context.note
        ? [context.draft.at(-1)!, context.draft]
        : [(spoken(message) + detail).trim(), context.note],
    celebrates: message.mood === 'good' && !!message.headline,
    onKeyDown: (event) => onPuzzleKey(event, typist),
  };
}
