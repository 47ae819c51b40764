// The printed sheets. They are in the language of the game's buttons, since pupils read them.
import { h, type VNode } from '@stencil/core';
import { directionOf } from '../../letters/graphemes';
import type { Entry } from '../../lists/entry';
import { blankedClue } from '../../words/clue';
import type { Sheet } from '../context';
import type { Qr } from '../output/qr';
import type { handoutTexts } from '../texts';
import { blanksOf } from './blanks';
import type { Translate } from '../../locales/translate';

export interface SheetProps {
  t: Translate<typeof handoutTexts>;
  dir: string;
  lang: string;
  title: string;
  /** Their pictures are data addresses. */
  entries: Entry[];
  wordLang: string;
  qr?: Qr;
}

const CARDS_ON_A_PAGE = 8;

function Heading({ t, title, qr, kind, isSigned }: SheetProps & { kind: string; isSigned?: boolean }): VNode {
  return (
    <div class="heading">
      <div>
        <h3>
          <bdi>{title}</bdi>
          <small>{kind}</small>
        </h3>
        {isSigned && (
          <p class="signed">
            <span>{t('sheetName')}</span>
            <span>{t('sheetDate')}</span>
          </p>
        )}
      </div>
      {qr && (
        <figure>
          <img src={qr.address} alt={t('scanToPlay')} style={{ width: `${qr.millimetres}mm` }} />
          <figcaption aria-hidden="true">{t('scanToPlay')}</figcaption>
        </figure>
      )}
    </div>
  );
}

const Picture = ({ entry: { image } }: { entry: Entry }): VNode | null =>
  image ? <img src={image} alt="" /> : null;

const Clue = ({ entry: { clue, note } }: { entry: Entry }): VNode => (
  <span dir="auto" class="clue">
    {[clue, note && `(${note})`].filter(Boolean).join(' ')}
  </span>
);

/** For a sheet that asks for the word. */
const withBlankedClue = (entry: Entry, lang: string): Entry => ({
  ...entry,
  clue: entry.clue && blankedClue(entry.clue, entry.answer, lang),
});

const Items = ({ entries, draw }: { entries: Entry[]; draw: (entry: Entry) => VNode[] }): VNode => (
  <ol class="items">
    {entries.map((entry, at) => (
      <li>
        <span class="number">{at + 1}</span>
        {draw(entry)}
      </li>
    ))}
  </ol>
);

const Worksheet = (props: SheetProps): VNode => (
  <div class="sheet worksheet">
    <Heading {...props} kind={props.t('worksheetTask')} isSigned />
    <Items
      entries={props.entries}
      draw={(entry) => [
        <Picture entry={entry} />,
        <div>
          <Clue entry={withBlankedClue(entry, props.wordLang)} />
          <div class="blanks" lang={props.wordLang} dir={directionOf(entry.answer)}>
            {blanksOf(entry.answer, !!(entry.clue || entry.image)).map((word) => (
              <span>
                {word.map((sign) => (
                  <i class={{ blank: !sign }}>{sign}</i>
                ))}
              </span>
            ))}
          </div>
        </div>,
      ]}
    />
  </div>
);

const Word = ({ entry, lang }: { entry: Entry; lang: string }): VNode => (
  <b dir="auto" lang={lang}>
    {entry.answer}
  </b>
);

const AnswerKey = (props: SheetProps): VNode => (
  <div class="sheet key">
    <Heading {...props} kind={props.t('sheetKeyTitle')} qr={undefined} />
    <Items
      entries={props.entries}
      draw={(entry) => [
        <div>
          <Word entry={entry} lang={props.wordLang} />{' '}
          <bdi>{entry.also?.map((other) => `/ ${other}`).join(' ')}</bdi>
        </div>,
        <div class="meaning">
          <Picture entry={entry} />
          <Clue entry={entry} />
        </div>,
      ]}
    />
  </div>
);

/** It has no QR code and no clue: the teacher says the words. */
const SpellingTest = (props: SheetProps): VNode => (
  <div class="sheet test">
    <Heading {...props} kind={props.t('sheetTestTitle')} qr={undefined} isSigned />
    <Items entries={props.entries} draw={(entry) => [<span class="line" />, <Picture entry={entry} />]} />
    <p class="mark" dir="ltr">{`______ / ${props.entries.length}`}</p>
  </div>
);

const HomeList = (props: SheetProps): VNode => (
  <div class="sheet home">
    <Heading {...props} kind={props.t('homeListTask')} />
    <Items
      entries={props.entries}
      draw={(entry) => [
        <Picture entry={entry} />,
        <div>
          <Word entry={entry} lang={props.wordLang} />
          <Clue entry={entry} />
        </div>,
        <span class="line" />,
        <span class="line" />,
      ]}
    />
  </div>
);

/** The longer its text, the smaller a card's letters. */
const fontSize = (text: string, largest: number, room: number): { fontSize: string } => ({
  fontSize: `${Math.max(6, Math.min(largest, room / Math.sqrt(text.length + 1))).toFixed(1)}pt`,
});

/** Each card has the word on one half and its clue on the other: folded it is a flash card, and cut it is a pair. */
function Cards({ entries, wordLang }: SheetProps): VNode[] {
  const hasBack = ({ clue, image }: Entry): boolean => !!(clue || image);
  // The words with no back come last, so that every pair is side by side.
  const cards = [...entries.filter(hasBack), ...entries.filter((entry) => !hasBack(entry))].flatMap(
    (entry) => [
      <div class="card" style={fontSize(entry.answer, 30, 100)}>
        <Word entry={entry} lang={wordLang} />
      </div>,
      hasBack(entry) && (
        <div class="card back" style={fontSize(entry.clue ?? '', 16, entry.image ? 80 : 170)}>
          <Picture entry={entry} />
          <Clue entry={withBlankedClue(entry, wordLang)} />
        </div>
      ),
    ],
  ) as (VNode | false)[];
  const shown = cards.filter(Boolean);
  return Array.from({ length: Math.ceil(shown.length / CARDS_ON_A_PAGE) }, (_, page) => (
    <div class="sheet card-page">{shown.slice(page * CARDS_ON_A_PAGE, (page + 1) * CARDS_ON_A_PAGE)}</div>
  ));
}

export const SHEETS: Record<Sheet, (props: SheetProps) => VNode | VNode[]> = {
  worksheet: Worksheet,
  key: AnswerKey,
  test: SpellingTest,
  home: HomeList,
  cards: Cards,
};
