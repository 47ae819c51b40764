import { h, type VNode } from '@stencil/core';
import type { StatusMessage } from '../../../../ui/status';
import { percentSolved } from '../../../../words/puzzle';
import { resultWords } from '../../../../words/result';
import { UNTRANSLATED } from '../../../../words/ui/untranslated';
import { cased } from '../../../../words/wall';
import type { PlayProps } from '../../play-screen';
import { reviewTries } from '../../review';
import type { reviewTexts } from '../../review/texts';
import { dealWord } from '../../rules';
import type { SetupProps } from '../../setup-screen';
import type { TaskView } from '../../way';
import { typingView, type TypedProps } from '../typed/view';
import { sheetOf, type TestContext } from './rules';
import type { testTexts } from './texts';

export type TestEvent = { type: 'HAND_IN' } | { type: 'TURN_TO'; position: number };
type Props = TypedProps<typeof testTexts & typeof reviewTexts, TestEvent>;

export function writingView(context: TestContext, isOpen: boolean, props: Props): TaskView {
  const { t, send } = props;
  const { position } = context;
  const view = typingView(context, isOpen, t('testPrompt'), props);
  const [erase, check] = view.actions!;
  const onPress = (): void => send({ type: 'TURN_TO', position: position - 1 });
  return {
    ...view,

    turn: position,
    actions: [
      { label: t('back'), disabled: !position, onPress },
      erase,
      check && { ...check, label: t('next') },
    ],
  };
}

export function sheetCard(context: TestContext, phase: string, { t, send }: Props): SetupProps | undefined {
  if (phase !== 'checking') return undefined;
  const answer = (text: string, position: number): VNode => {
    const wall = { ...context, ...dealWord({ ...context, position } as TestContext) };
    return (
      <li>
        <button
          type="button"
          part="button"
          class="button"
          onClick={() => send({ type: 'TURN_TO', position })}
        >
          <small>{position + 1}</small>{' '}
          {text ? (
            <span lang={wall.list.alphabet.lang} dir="auto" {...UNTRANSLATED}>
              {cased(wall, text)}
            </span>
          ) : (
            <i class="bad">{t('noAnswer')}</i>
          )}
        </button>
      </li>
    );
  };
  return {
    title: t('checkAnswers'),
    autofocus: true,
    message: { text: t('changeAnswers') },
    content: () => <ol class="sheet answers">{sheetOf(context).map(({ text }, at) => answer(text, at))}</ol>,
    actions: [
      {
        label: t('finishTest'),
        variant: 'primary',
        confirms: true,
        onPress: () => send({ type: 'HAND_IN' }),
      },
    ],
  };
}

export const restartsText = ({ restarts }: TestContext, t: Props['t']): string =>
  restarts ? t('testRestarts', { count: restarts }) : '';

export function finalMessage(context: TestContext, t: Props['t']): StatusMessage {
  const { played, total } = context;
  const found = played.filter(({ solved }) => solved).length;
  const text = `${t('wordsFound', { found, total })} ${restartsText(context, t)}`.trim();
  return { ...resultWords(percentSolved(played, total), '', t), text };
}

/** While it is written, a test shows no score, no misses and no scene. */
export function decorate(play: PlayProps, context: TestContext, phase: string, props: Props): void {
  const { t } = props;
  const { position, total } = context;
  reviewTries(play, context, phase, props);
  play.scene = undefined;
  play.look = play.summary ? 'wordless' : 'testing';
  if (play.result?.part === 'score') {
    const right = t('outOf', { position: context.played.filter(({ solved }) => solved).length, total });
    play.result = { ...play.result, value: right, best: undefined };
  }
  const value = t('outOf', { position: position + 1, total });
  play.stats = play.summary ? [] : [{ part: 'position', label: t('test'), value, share: position / total }];
}
