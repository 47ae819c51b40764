import { h, type VNode } from '@stencil/core';
import type { ViewProps } from '../../../../ui/screen';
import { puzzleOf } from '../../../../words/puzzle';
import { UNTRANSLATED } from '../../../../words/ui/untranslated';
import type { FillBlanksTexts } from '../../game';
import { promptMessage } from '../../messages';
import type { TaskView } from '../../way';
import { textOf, type ChooseContext, type ChooseEvent } from './rules';
import type { chooseTexts } from './texts';

type Props = ViewProps<ChooseEvent, FillBlanksTexts & typeof chooseTexts>;

interface Choice {
  text: string;
  mark?: 'hit' | 'miss';
  onPress?: () => void;
}

const Choices = ({ label, lang, choices }: { label: string; lang: string; choices: Choice[] }): VNode => (
  <div
    key="choices"
    class="choices"
    role="toolbar"
    aria-label={label}
    tabindex="-1"
    data-focus={choices.some(({ onPress }) => onPress)}
  >
    {choices.map(({ text, mark = '', onPress }, at) => (
      <button
        type="button"
        part="choice"
        class={`choice ${mark}`}
        aria-disabled={onPress ? undefined : 'true'}
        onClick={onPress}
      >
        <b>{mark ? (mark === 'hit' ? '✓' : '✗') : at + 1}</b>{' '}
        <span lang={lang} dir="auto" {...UNTRANSLATED}>
          {text}
        </span>
      </button>
    ))}
  </div>
);

export function chooseView(context: ChooseContext, isOpen: boolean, { t, send }: Props): TaskView {
  const { options, crossed, entry, note, list, played, total } = context;
  const isOver = !isOpen && played.at(-1)?.entry === entry;
  const pick = (option: number): void => send({ type: 'CHOOSE', option });
  const choices = options.map((option, at): Choice => {
    const isCrossed = crossed.includes(at);
    return {
      text: textOf(context, option),
      mark: isCrossed ? 'miss' : isOver && option === entry ? 'hit' : undefined,
      onPress: isOpen && !isCrossed ? () => pick(at) : undefined,
    };
  });
  const isWrong = note?.kind === 'wrongTry';
  const { shownClue } = puzzleOf(context);
  const isStudied = !isOpen && !isOver;
  const isLast = isOver && played.length >= total;
  return {
    wall: 'typing',
    look: isStudied ? undefined : isLast ? 'wordless' : 'choosing',
    message: isWrong
      ? { mood: 'bad', text: t('wrongChoice') }
      : promptMessage(context, t(note ? 'choiceRemoved' : 'choosePrompt'), t),
    spoken: [shownClue, ...choices.flatMap(({ text, mark }, at) => (mark ? [] : `${at + 1}: ${text}`))].join(
      '. ',
    ),
    warnsOfLastMiss: false,
    typing: { onLetter: (letter) => pick(Number(letter) - 1) },
    canPress: () => false,
    controls: () => (
      <Choices label={t('choices')} lang={list.alphabet.lang} choices={isStudied ? [] : choices} />
    ),
  };
}
