import type { Translation } from '../../locales/translate';
import type { puzzleTexts } from '../texts';

/** French, model-translated. */
export default {
  next: 'Suivant',
  check: 'Vérifier',
  erase: 'Effacer',
  score: 'Score',
  congratulations: 'Félicitations !',
  outOf: '{position} / {total}',
  wall: 'Énigme',
  wordOf: { one: 'Mot {position}, {count} lettre', other: 'Mot {position}, {count} lettres' },
  blank: 'case vide',
  picture: 'Image indice',
  clue: 'Indice',
  letters: 'Lettres',
  typeLetter: 'Tape une lettre',
  keyHit: '{letter}, présente',
  keyMissed: '{letter}, absente',
  readOut: 'Lire l’énigme',
  missed: 'Ratées',
  nothingMissed: 'aucune',
  hit: { one: 'Oui ! Il y a un {letter}.', other: 'Oui ! Il y a {count} fois {letter}.' },
  miss: 'Il n’y a pas de {letter}.',
  unfilled: 'Remplis d’abord toutes les cases.',
  answerWas: 'La réponse était « {answer} ».',
  review: 'Les mots de cette partie',
  wordFound: 'Trouvé',
  wordMissed: 'Manqué',
  ruleTyping: 'Appuie sur les lettres à l’écran, ou tape-les.',
  ruleAccents: 'Les lettres accentuées ont leur propre touche.',
  takesCategory: 'une catégorie de la liste, et cette liste n’en a aucune',
} satisfies Translation<typeof puzzleTexts>;
