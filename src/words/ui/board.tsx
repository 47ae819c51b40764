import { h, type VNode } from '@stencil/core';
import { directionOf } from '../../letters/graphemes';
import type { Translate } from '../../locales/translate';
import type { WordTexts } from '../texts';
import { letterCount, type Cell, type WallView } from '../wall';
import { piecesOf, tileSizes } from './tile-size';
import { UNTRANSLATED } from './untranslated';

export interface BoardProps {
  t: Translate<WordTexts>;
  /** The language of the interface. */
  lang: string;
  wall: WallView;
  /** Identifies the puzzle, so that the next one gets tiles of its own. */
  entry: number;
  clue: string;
  /** Where it is not the words' own. */
  clueLang?: string;
  /** Shown beside the word, and never asked for. */
  note?: string;
  image?: string;
  onImageError?: () => void;
  /** The last answer was wrong. */
  shakes?: boolean;
}

function Word({ t, lang, wall, word, position }: BoardProps & { word: Cell[]; position: number }): VNode {
  const text = word.map((cell) => cell.text).join('');
  const isOpen = word.every(({ kind }) => /mark|open|shown/.test(kind));
  const pieces = piecesOf(word);
  const cell = ({ kind, text }: Cell, at: number): VNode =>
    kind === 'mark' ? (
      <span class="mark" style={{ '--length': String(text.length) }}>
        {text}
      </span>
    ) : (
      <span
        part="tile"
        class={`tile ${kind}`}
        style={/open|shown/.test(kind) ? { animationDelay: `${at * 25}ms` } : undefined}
        {...(!text && { role: 'img', 'aria-label': t('blank'), lang })}
      >
        {text}
      </span>
    );
  return (
    <span
      class={{ word: true, wraps: pieces.length > 1 }}
      dir={word.every(({ kind, isDigit }) => isDigit || kind === 'mark') ? 'ltr' : undefined}
      role={isOpen ? 'img' : 'group'}
      aria-label={
        isOpen ? text : wall.isGrowing ? undefined : t('wordOf', { position, count: letterCount(word) })
      }
    >
      {pieces.length > 1
        ? pieces.map((piece) => <span class="piece">{piece.map(cell)}</span>)
        : word.map(cell)}
    </span>
  );
}

/** The wall, with the clue below it and any picture beside it. */
export function Board(props: BoardProps): VNode {
  const { t, wall, entry, clue, clueLang, note, image, onImageError, shakes } = props;
  const hideBroken = ({ target }: Event): void => {
    (target as HTMLElement).hidden = true;
    onImageError?.();
  };
  return (
    <div key="board" class="board" {...UNTRANSLATED}>
      <div class="stage">
        {image && (
          <img
            key={`${entry} ${image}`}
            part="picture"
            src={image}
            alt={t('picture')}
            referrerPolicy="no-referrer"
            onError={hideBroken}
          />
        )}
        <div key="word" class="word-box">
          {note && (
            <p key="note" part="note" class="note" lang={wall.lang} dir="auto">
              {note}
            </p>
          )}
          <div
            key="wall"
            part="wall"
            class={{ wall: true, shakes: !!shakes }}
            role="group"
            aria-label={t('wall')}
            lang={wall.lang}
            dir={wall.dir}
          >
            <div key={entry} class="words" style={tileSizes(wall.words)}>
              {wall.words.map((word, at) => (
                <Word {...props} word={word} position={at + 1} />
              ))}
            </div>
          </div>
        </div>
      </div>
      <div
        class={{ clue: true, long: clue.length > 70, none: !clue }}
        style={{ '--length': String(clue.length) }}
        tabindex={clue.length > 70 ? '0' : undefined}
      >
        <p part="clue" lang={clueLang || wall.lang} dir={directionOf(clue)}>
          {clue}
        </p>
      </div>
    </div>
  );
}
