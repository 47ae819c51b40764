import { h, type VNode } from '@stencil/core';
import type { Entry } from '../../lists/entry';
import type { Row } from '../library/activity';
import { optionOf } from '../output/published';
import type { Sound } from '../recorder/machine';
import type { ViewProps } from '../view';
import { Button, FileButton, Icon, valueOf } from './controls';

export interface RowProps extends ViewProps {
  row: Row;
  index: number;
  hasCategories: boolean;
  /** Enter was pressed in that cell. */
  onEnter: (cell: keyof Entry) => void;
}

/** A key draws nothing again, so a cell's text is set by hand, and not by comparing it with the last drawing. */
function setText(cell: HTMLElement, text: string): void {
  const field = cell.firstElementChild as HTMLTextAreaElement;
  if (field.value !== text) field.value = text;
  if (cell.dataset.text !== text) cell.dataset.text = text;
}

/** It grows with its text, which a hidden copy in `data-text` measures. */
function Cell({
  view: { t, edit, send, review, typed },
  row,
  index,
  onEnter,
  cell,
  label,
}: RowProps & { cell: keyof Entry; label: string }): VNode {
  const saved = [row[cell] ?? ''].flat().join(';');
  const value = typed?.row === row.id && typed.cell === cell ? typed.value : saved;
  function onInput(event: Event): void {
    const text = valueOf(event).replace(/\s*\n\s*/g, ' ');
    setText((event.target as Element).parentElement!, text);
    send({ type: 'TYPE', row: row.id, cell, value: text });
  }
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData!.getData('text/plain');
    if (!/\S\s*[\n\t]\s*\S/.test(text) || cell === 'also' || cell === 'wrong') return;
    event.preventDefault();
    edit({ type: 'pasteInCell', row: row.id, cell, text });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    onEnter(cell);
  }
  return (
    <div class="cell" ref={(element) => element && setText(element, value)}>
      <textarea
        id={`${cell}-${index}`}
        rows={1}
        dir="auto"
        aria-label={t('cellLabel', { label, number: index + 1 })}
        aria-describedby={review.notes.has(index) ? `problem-${index}` : undefined}
        placeholder={label}
        onInput={onInput}
        onPaste={onPaste}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

function Picture({ view: { t, edit, send, addressOf }, row, index }: RowProps): VNode {
  const number = index + 1;
  if (!row.image) {
    return (
      <FileButton
        label={<Icon name="picture" />}
        name={t('addPicture', { number })}
        accept="image/*"
        onFiles={(files) => send({ type: 'DROP', files, row: row.id })}
      />
    );
  }
  const [address, name] = [addressOf(row.image), t('removePicture', { number })];
  return (
    <button
      type="button"
      class="thumb"
      title={name}
      aria-label={name}
      onClick={() => edit({ type: 'removeMedium', row: row.id, medium: 'image' })}
    >
      {address ? <img src={address} alt="" /> : /^https?:/i.test(row.image) ? '🔗' : '?'}
    </button>
  );
}

function Voice({ view, row, index, medium }: RowProps & { medium: Sound }): VNode {
  const { t, send, recordedRow, recordedMedium, isListening, addressOf } = view;
  const isLive = recordedRow === row.id && recordedMedium === medium;
  const isWord = medium === 'audio';
  const number = index + 1;
  const address = row[medium] && addressOf(row[medium]);
  // One button in every state, so that it keeps the focus.
  const [name, label, onClick] = isLive
    ? [t('stopRecording'), isListening ? '■' : '…', () => send({ type: 'STOP' })]
    : address
      ? [
          t(isWord ? 'playRecording' : 'playSentence', { number }),
          '▶︎',
          () => void new Audio(address).play().catch(() => {}),
        ]
      : [
          t(isWord ? 'recordVoice' : 'recordSentence', { number }),
          <Icon name="microphone" />,
          () => send({ type: 'RECORD', row: row.id, medium }),
        ];
  return (
    <button
      type="button"
      class={{ voice: true, live: isLive }}
      title={name}
      aria-label={name}
      onClick={onClick}
    >
      {label}
    </button>
  );
}

const MORE_CELLS = [
  ['sentence', 'sentenceSpoken'],
  ['also', 'alsoRight'],
  ['note', 'noteBeside'],
  ['wrong', 'wrongOptions'],
] as const;

/** The cells that the row has and, where she has asked for more, those that its game uses. */
const moreCells = ({ view: { display, activity }, row }: RowProps): (typeof MORE_CELLS)[number][] =>
  MORE_CELLS.filter(
    ([cell]) =>
      row[cell] !== undefined ||
      (cell === 'sentence' && (row.sentenceAudio || optionOf(activity, 'test'))) ||
      ((cell === 'also' || cell === 'note') && (row.also ?? row.note) !== undefined) ||
      (display.showsMore && (cell !== 'wrong' || optionOf(activity, 'choose'))),
  );

function MoreFields(props: RowProps): VNode {
  const { view, row, index } = props;
  const { t, edit, send } = view;
  return (
    <tr key={`more ${row.id}`} class="more" data-row={row.id}>
      <td />
      <td colSpan={4}>
        <div>
          {moreCells(props).map(([cell, label]) => (
            <div key={cell} class="wide">
              <small>{t(label)}</small>
              <div class="with-voice">
                <Cell {...props} cell={cell} label={t(label)} />
                {cell === 'sentence' && <Voice {...props} medium="sentenceAudio" />}
              </div>
            </div>
          ))}
          {row.sentenceAudio && (
            <Button
              key="remove sentence"
              class="link"
              label={t('removeSentenceRecording')}
              onPress={() => edit({ type: 'removeMedium', row: row.id, medium: 'sentenceAudio' })}
            />
          )}
          {row.audio ? (
            <Button
              key="remove"
              class="link"
              label={t('removeRecording')}
              onPress={() => edit({ type: 'removeMedium', row: row.id, medium: 'audio' })}
            />
          ) : (
            <FileButton
              label={t('addSoundFile')}
              name={t('addSoundFileToRow', { number: index + 1 })}
              accept="audio/*"
              onFiles={(files) => send({ type: 'DROP', files, row: row.id })}
            />
          )}
        </div>
      </td>
    </tr>
  );
}

export function WordRow(props: RowProps): VNode[] {
  const { view, row, index, hasCategories } = props;
  const { t, edit, review } = view;
  const note = review.notes.get(index);
  const remove = t('removeRow', { number: index + 1 });
  return [
    <tr key={row.id} class={{ noted: !!note }} data-row={row.id}>
      <th scope="row">{index + 1}</th>
      <td class="word">
        <Cell {...props} cell="answer" label={t('word')} />
      </td>
      <td class="clue">
        <Cell {...props} cell="clue" label={t('clue')} />
      </td>
      <td class="category" hidden={!hasCategories}>
        <Cell {...props} cell="category" label={t('category')} />
      </td>
      <td class="actions">
        <div>
          <Picture {...props} />
          <Voice {...props} medium="audio" />
          <Button
            label="×"
            name={remove}
            hint={remove}
            onPress={() => edit({ type: 'removeRow', row: row.id })}
          />
        </div>
      </td>
    </tr>,
    (moreCells(props).length > 0 || !!row.audio) && <MoreFields {...props} />,
    note && (
      <tr key={`note ${row.id}`} class="noted">
        <td />
        <td colSpan={4} id={`problem-${index}`}>
          {t(note)}
        </td>
      </tr>
    ),
  ] as VNode[];
}
