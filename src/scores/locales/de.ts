import type { Translation } from '../../locales/translate';
import type { scoreErrorTexts } from '../texts';

/** German, model-translated. */
export default {
  'score-file-bad':
    'Zeile {line} ist keine Zeile von Score.txt: ein Name und sechs Zahlen. Nichts wurde geladen.',
  'score-file-newer': 'Diese Score.txt stammt aus einer neueren Version des Spiels. Nichts wurde geladen.',
  'score-file-number': 'In Zeile {line} steht „{value}“ statt einer ganzen Zahl. Es wurde nichts geladen.',
  'score-file-columns':
    'Zeile {line} hat mehr Zellen als Überschriften. Schreib 4000 statt 4,000 und gib jeder Spalte eine Überschrift. Es wurde nichts geladen.',
  'score-file-game': 'Diese Score.txt gehört zu einem anderen Spiel, {name}. Lade sie dort.',
  'score-file-large':
    'Diese Datei ist größer als die 5 MB, die eine Score.txt haben darf. Wähle eine andere.',
  'store-row-bad': 'Der Punktespeicher muss Zeilen mit Spieler und Zahlen liefern. Prüfe „{name}“.',
} satisfies Translation<typeof scoreErrorTexts>;
