import { h, type VNode } from '@stencil/core';
import { formatNumber } from '../../locales/translate';
import { say } from '../../shell/speech';
import { Button } from '../../ui/button';
import { Message, Stat, type Said } from '../../ui/status';
import { Board } from '../../ui/words/board';
import { Keyboard, ReadOut } from '../../ui/words/keyboard';
import type { WordShell } from '../../ui/words/shell';
import { Summary } from '../../ui/words/summary';
import type { Typist } from '../../ui/words/typing';
import type { WallView } from '../../ui/words/view';
import { missedKeys, puzzleOf } from '../shared/puzzle';
import { Bear, type Mood } from './bear';
import type { FillBlanksContext } from './context';
import type { FillBlanksShell } from './game';
import { hintsLeft, missedEntries, missesAllowed, scoreOf } from './rules';
import { markedTry, missesLeft, type Phase } from './view';

interface PlayProps {
  shell: FillBlanksShell;
  context: FillBlanksContext;
  phase: Phase;
  message: Said;
  wall: WallView;
  typist: Typist;
}

function Actions({
  shell: {
    send,
    ui: { t },
  },
  context,
  phase,
  typist: { draft },
}: PlayProps): VNode {
  const { hasVoice, settings, list } = context;
  const sayWord = (): void =>
    say(puzzleOf(context).answer, list.alphabet.lang, () => send({ type: 'NO_VOICE' }));
  const hints = hintsLeft(context);
  return (
    <div key={phase} class="actions">
      {phase === 'studying' && (
        <Button label={t('hideWord')} look="primary" isNext onPress={() => send({ type: 'HIDE' })} />
      )}
      {phase === 'wordOver' && (
        <Button label={t('next')} look="primary" isNext onPress={() => send({ type: 'NEXT' })} />
      )}
      {phase === 'finished' && [
        <Button label={t('playAgain')} look="primary" isNext onPress={() => send({ type: 'PLAY_AGAIN' })} />,
        missedEntries(context).length > 0 && (
          <Button label={t('practise')} onPress={() => send({ type: 'PRACTISE' })} />
        ),
      ]}
      {(phase === 'guessing' || phase === 'spelling') && [
        hasVoice && <Button label={t('sayWord')} isNext onPress={sayWord} />,
        settings.hints > 0 && (
          <Button label={t('hint', { count: hints })} isOff={!hints} onPress={() => send({ type: 'HINT' })} />
        ),
        draft && <Button label={t('erase')} repeats onPress={draft.erase} />,
        draft && <Button label={t('check')} look="primary" onPress={draft.check} />,
      ]}
    </div>
  );
}

function Missed({
  shell: {
    ui: { t },
  },
  context,
  wall,
}: PlayProps): VNode {
  const { spell } = context.settings;
  const letters = spell
    ? markedTry(context)
    : missedKeys(context).map((letter) => ({ letter, isRight: false }));
  return (
    <div class="missed" tabindex={letters.length > 6 ? '0' : undefined}>
      <span>{t(spell ? 'lastTry' : 'missed')}</span>{' '}
      <span part="missed" lang={wall.lang} dir={wall.dir}>
        {letters.map(({ letter, isRight }) => [
          <b
            class={isRight ? 'good' : 'bad'}
            {...(spell && {
              role: 'img',
              'aria-label': t(isRight ? 'letterRight' : 'letterWrong', { letter }),
            })}
          >
            {letter}
          </b>,
          ' ',
        ])}
      </span>
    </div>
  );
}

/** A word on the wall, and the last screen below it. */
export function PlayScreen(props: PlayProps): VNode {
  const { shell, context, phase, message, wall, typist } = props;
  const { t, lang } = shell.ui;
  const { played, total, practice, guessed, list } = context;
  const wordShell = shell as unknown as WordShell;
  const isOver = phase === 'wordOver' || phase === 'finished';
  const left = missesLeft(context);
  let mood: Mood = left ? 'calm' : 'worried';
  if (isOver) mood = played.at(-1)!.solved ? 'happy' : 'sad';
  return (
    <div key="play" class={{ play: true, finished: phase === 'finished' }}>
      <Board shell={wordShell} wall={context} view={wall} />
      {phase !== 'finished' && (
        <Bear
          balloons={missesAllowed(context)}
          left={left}
          mood={mood}
          label={t('balloons', { count: left })}
        />
      )}
      <div key="side" class="side">
        <div class="stats">
          {!practice && <Stat part="score" label={t('score')} value={formatNumber(scoreOf(context), lang)} />}
          <Stat part="turns" label={t('missesLeft')} value={formatNumber(left, lang)} />
          <Stat label={t('word')} value={t('outOf', { position: played.length + Number(!isOver), total })} />
        </div>
        <Missed {...props} />
        <Message {...message} />
        <Actions {...props} />
      </div>
      {phase === 'finished' ? (
        <Summary shell={wordShell} list={list} played={played} isPractice={!!practice} />
      ) : (
        [
          <ReadOut shell={wordShell} wall={context} view={wall} status={`${t('missesLeft')}: ${left}.`} />,
          <Keyboard
            shell={wordShell}
            wall={context}
            typist={typist}
            canPress={(key) => phase === 'spelling' || (phase === 'guessing' && !guessed.includes(key))}
            isNext
          />,
        ]
      )}
    </div>
  );
}
