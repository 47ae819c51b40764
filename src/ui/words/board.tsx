import { h, type VNode } from '@stencil/core';
import { puzzleOf, type OnTheWall } from '../../games/shared/puzzle';
import { directionOf } from '../../letters/graphemes';
import type { WordShell } from './shell';
import { tileSize } from './tile-size';
import { clueOf, letterCount, type Cell, type WallView } from './view';

function Word({ shell, word, position }: { shell: WordShell; word: Cell[]; position: number }): VNode {
  const { t, lang } = shell.ui;
  const text = word.map((cell) => cell.text).join('');
  const isOpen = word.every(({ kind }) => /mark|open|shown/.test(kind));
  return (
    <span
      class="word"
      role={isOpen ? 'img' : 'group'}
      aria-label={isOpen ? text : t('wordOf', { position, count: letterCount(word) })}
    >
      {word.map(({ kind, text }, at) =>
        kind === 'mark' ? (
          <span class="mark" style={{ '--length': String(text.length) }}>
            {text}
          </span>
        ) : (
          <span
            part="tile"
            class={`tile ${kind}`}
            style={{ '--at': String(at) }}
            {...(!text && { role: 'img', 'aria-label': t('blank'), lang })}
          >
            {text}
          </span>
        ),
      )}
    </span>
  );
}

const hideBroken = ({ target }: Event): void => void ((target as HTMLElement).hidden = true);

/** The wall, with the clue below it and any picture beside it. */
export function Board({ shell, wall, view }: { shell: WordShell; wall: OnTheWall; view: WallView }): VNode {
  const { t } = shell.ui;
  const puzzle = puzzleOf(wall);
  const clue = clueOf(puzzle);
  const isLong = clue.length > 60;
  return (
    <div class="board">
      <div class="stage">
        {puzzle.image && (
          <img
            key={puzzle.image}
            part="picture"
            src={puzzle.image}
            alt={t('picture')}
            referrerPolicy="no-referrer"
            onError={hideBroken}
          />
        )}
        <div
          key="wall"
          part="wall"
          class="wall"
          role="group"
          aria-label={t('wall')}
          lang={view.lang}
          dir={view.dir}
        >
          <div key={wall.entry} class="words" style={{ '--fit': tileSize(view.words) }}>
            {view.words.map((word, at) => (
              <Word shell={shell} word={word} position={at + 1} />
            ))}
          </div>
        </div>
      </div>
      <div class={{ clue: true, long: isLong, none: !clue }} tabindex={isLong ? '0' : undefined}>
        <p part="clue" lang={view.lang} dir={directionOf(clue)}>
          {clue}
        </p>
      </div>
    </div>
  );
}
