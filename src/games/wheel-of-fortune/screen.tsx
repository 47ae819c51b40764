import { h, type VNode } from '@stencil/core';
import { ticks } from '../../shell/sound';
import { Button } from '../../ui/button';
import type { Screen } from '../../ui/screen';
import { Message, spoken } from '../../ui/status';
import { Board } from '../../ui/words/board';
import { Keyboard, ReadOut } from '../../ui/words/keyboard';
import type { WordShell } from '../../ui/words/shell';
import { Summary, WORD_SCORE_COLUMNS } from '../../ui/words/summary';
import { onPuzzleKey, type Typist } from '../../ui/words/typing';
import { patternOf, wallView } from '../../ui/words/view';
import { isDraftFull } from '../shared/puzzle';
import type { WheelShell, WheelSnapshot } from './game';
import { spinTime, type WheelEvent } from './machine';
import { choosableKey, currentTeam } from './rules';
import { Purse, roundOf, Teams } from './standings';
import { instructionsOf, messageOf, phaseOf, wallMode } from './view';
import { Wheel } from './wheel';

type Press = Exclude<WheelEvent, { letter: string } | { name: string } | { saved: object }>['type'];

export function wheelScreen(shell: WheelShell, snapshot: WheelSnapshot): Screen {
  const { t } = shell.ui;
  const { context } = snapshot;
  const phase = phaseOf(snapshot);
  const wall = wallView(context, wallMode(snapshot));
  const message = messageOf(snapshot, t);
  const wordShell = shell as unknown as WordShell;
  const press = (type: Press) => (): void => shell.send({ type });

  const typist: Typist = {
    onLetter: (letter, byKeyboard) =>
      shell.send(phase === 'solving' ? { type: 'TYPE', letter, byKeyboard } : { type: 'GUESS', letter }),
    ...(phase === 'solving' && {
      draft: {
        isFull: isDraftFull(context),
        erase: press('ERASE'),
        check: press('CHECK'),
        cancel: press('CANCEL'),
      },
    }),
  };

  function spinOrSkip(): void {
    if (phase === 'awaitingSpin') shell.play(ticks(spinTime(context) / 1000));
    shell.send({ type: phase === 'spinning' ? 'SKIP' : 'SPIN' });
  }

  function actions(): VNode[] {
    if (phase === 'roundOver')
      return [<Button label={t('next')} look="primary" isNext onPress={press('NEXT')} />];
    if (phase === 'finished')
      return [<Button label={t('playAgain')} look="primary" isNext onPress={press('PLAY_AGAIN')} />];
    if (phase === 'solving') {
      return [
        <Button label={t('cancel')} onPress={press('CANCEL')} />,
        <Button label={t('erase')} repeats onPress={press('ERASE')} />,
        <Button label={t('check')} look="primary" isNext onPress={press('CHECK')} />,
      ];
    }
    return [
      <Button
        label={t('spin')}
        look="primary"
        isNext
        isOff={phase === 'choosingLetter'}
        onPress={spinOrSkip}
      />,
      <Button label={t('solve')} isOff={phase === 'spinning'} onPress={press('SOLVE')} />,
    ];
  }

  const body = (): VNode => (
    <div key="play" class={{ play: true, finished: phase === 'finished', match: !!context.settings.teams }}>
      <Board shell={wordShell} wall={context} view={wall} />
      {phase !== 'finished' && (
        <Wheel
          wedges={context.settings.wedges}
          wedge={context.wedge}
          isSpinning={phase === 'spinning'}
          onPress={spinOrSkip}
          t={t}
        />
      )}
      {context.settings.teams && <Teams shell={shell} context={context} phase={phase} />}
      <div key="side" class="side">
        {!context.settings.teams && <Purse shell={shell} context={context} phase={phase} />}
        <Message {...message} />
        <div class="actions">{actions()}</div>
      </div>
      {phase === 'finished' ? (
        <Summary shell={wordShell} list={context.list} played={context.played} />
      ) : (
        [
          <ReadOut
            shell={wordShell}
            wall={context}
            view={wall}
            status={`${t('turns')}: ${currentTeam(context).turns}.`}
          />,
          <Keyboard
            shell={wordShell}
            wall={context}
            typist={typist}
            canPress={(key) =>
              phase === 'solving' || (phase === 'choosingLetter' && !!choosableKey(context, key))
            }
          />,
        ]
      )}
    </div>
  );

  const isCovered = !!shell.panel || !!shell.offer;
  return {
    body,
    step: phase === 'spinning' || phase === 'choosingLetter' ? 'spun' : phase,
    announcement:
      context.draft.length && !context.note
        ? [context.draft.at(-1)!, context.draft]
        : [
            spoken(message) +
              (context.note?.kind === 'hit' && phase === 'awaitingSpin' ? ` ${patternOf(wall, t)}` : ''),
            context.note,
          ],
    instructions: () => instructionsOf(context, t),
    scoreColumns: WORD_SCORE_COLUMNS,
    celebrates: !!message.headline && message.mood === 'good',
    onKeyDown: (event) => onPuzzleKey(event, typist),
    players: context.settings.teams && (
      <div key="teacher" class="player">
        <b>{`${t('puzzle')} ${t('outOf', roundOf(context, phase))}`}</b>
        <Button
          label={t('undo')}
          look="quiet"
          isOff={isCovered || !snapshot.can({ type: 'UNDO' })}
          onPress={press('UNDO')}
        />
        <Button
          label={t('accept')}
          look="quiet"
          isOff={isCovered || !snapshot.can({ type: 'ACCEPT' })}
          onPress={press('ACCEPT')}
        />
      </div>
    ),
  };
}
