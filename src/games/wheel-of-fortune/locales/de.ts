import type { Translation } from '../../../locales/translate';
import type { wheelTexts } from '../texts';

/** German, model-translated. */
export default {
  wheelTitle: 'Glücksrad',
  money: '{amount} $',
  spin: 'Drehen',
  solve: 'Lösen',
  undo: 'Rückgängig',
  accept: 'Antwort gilt',
  turns: 'Versuche',
  total: 'Gesamt',
  puzzle: 'Rätsel',
  wheel: 'Das Rad zeigt auf {wedge}',
  free: 'Freidreh',
  missTurn: 'Aussetzen',
  bankrupt: 'Bankrott',
  standings: 'Spielstand',
  spinPrompt: 'Dreh das Rad oder löse das Rätsel.',
  spinAgain: 'Dreh noch einmal!',
  spinning: 'Es dreht sich…',
  pickLetter: '{money}! Wähle einen Buchstaben.',
  pickOnFree: 'Freidreh! Wähle einen Buchstaben: Ein Fehler kostet nichts.',
  vowelPrice: 'Ein Vokal kostet {money}.',
  noLetterLeft: 'Nur Vokale sind übrig, und dir fehlt das Geld. Dreh oder löse.',
  earned: 'Du gewinnst {money}.',
  turnLost: 'Du verlierst einen Versuch.',
  turnKept: 'Du behältst deinen Versuch.',
  missTurnSaid: 'Aussetzen!',
  bankruptSaid: 'Bankrott! Dein Geld und ein Versuch sind weg.',
  solvePrompt: 'Fülle die leeren Felder aus und drücke Prüfen.',
  wrongSolution: 'Das ist es nicht.',
  undone: 'Der letzte Tipp ist zurückgenommen.',
  teamsTurn: 'Jetzt spielt: {team}.',
  teamSolved: 'Team {team} hat gelöst und gewinnt {money}.',
  nobodySolved: 'Niemand hat es gelöst.',
  solvedPuzzle: 'Du hast es gelöst.',
  outOfTurns: 'Keine Versuche mehr.',
  youLose: 'Du hast verloren.',
  finalMoney: 'Dein Ergebnis: {money}.',
  puzzlesSolved: 'Gelöste Rätsel: {solved} von {total}.',
  teamWins: 'Team {team} gewinnt mit {money}.',
  teamsTie: 'Unentschieden!',
  tiedTeams: '{teams}: je {money}.',
  ruleSpin:
    'Dreh das Rad und wähle einen Buchstaben. Ein richtiger Konsonant bringt den Betrag für jedes seiner Felder.',
  ruleFreeVowel: 'Ein Vokal bringt nichts. Er kostet nur deinen Dreh.',
  rulePaidVowel: 'Ein Vokal bringt nichts und kostet {money}, ob richtig oder falsch.',
  ruleTurns: {
    one: 'Du hast {count} Versuch. Ein falscher Buchstabe kostet ihn.',
    other: 'Du hast {count} Versuche. Ein falscher Buchstabe kostet einen.',
  },
  ruleMiss: '„Aussetzen“ kostet einen Versuch.',
  ruleBankrupt: '„Bankrott“ kostet einen Versuch und dein Geld.',
  ruleFree:
    'Bei „Freidreh“ kosten Fehler und Vokale nichts, und ein richtiger Konsonant bringt {money} pro Feld.',
  ruleSolve:
    'Kennst du die Lösung? Drücke Lösen und fülle die Felder aus. Eine falsche Lösung kostet einen Versuch.',
  ruleSuddenDeath:
    'Kennst du die Lösung? Drücke Lösen und fülle die Felder aus. Bei einer falschen Lösung ist das Rätsel verloren.',
  ruleRounds: 'Ein Spiel hat {count} Rätsel.',
  ruleTeams:
    'Verliert ein Team einen Versuch, spielt das nächste. Nur wer löst, behält sein Geld, mindestens {money}.',
  takesWedges:
    'bis zu 36 Beträge, „free“, „miss“ oder „bankrupt“, mit Kommas getrennt, darunter mindestens ein Betrag',
  takesTeams: '2 bis 6 verschiedene Namen mit bis zu 40 Zeichen, mit Kommas getrennt',
} satisfies Translation<typeof wheelTexts>;
