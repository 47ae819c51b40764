import type { Translation } from '../../locales/translate';
import type { puzzleTexts } from '../texts';

/** German, model-translated. */
export default {
  next: 'Weiter',
  check: 'Prüfen',
  erase: 'Löschen',
  score: 'Punkte',
  congratulations: 'Glückwunsch!',
  outOf: '{position} / {total}',
  wall: 'Rätsel',
  wordOf: { one: 'Wort {position}, {count} Buchstabe', other: 'Wort {position}, {count} Buchstaben' },
  blank: 'leer',
  picture: 'Bildhinweis',
  clue: 'Hinweis',
  letters: 'Buchstaben',
  typeLetter: 'Tippe einen Buchstaben',
  keyHit: '{letter}, kommt vor',
  keyMissed: '{letter}, kommt nicht vor',
  readOut: 'Rätsel vorlesen',
  missed: 'Daneben',
  nothingMissed: 'keine',
  hit: { one: 'Ja! Es gibt ein {letter}.', other: 'Ja! {letter} kommt {count}-mal vor.' },
  miss: 'Es gibt kein {letter}.',
  unfilled: 'Fülle zuerst alle Felder aus.',
  answerWas: 'Die Lösung war „{answer}“.',
  review: 'Die Wörter dieses Spiels',
  wordFound: 'Gefunden',
  wordMissed: 'Verpasst',
  ruleTyping: 'Drücke die Buchstaben auf dem Bildschirm oder tippe sie.',
  ruleAccents: 'Umlaute und Buchstaben mit Akzent haben eigene Tasten.',
  takesCategory: 'eine Kategorie der Liste, doch diese Liste hat keine',
} satisfies Translation<typeof puzzleTexts>;
