import type { Translation } from '../../locales/translate';
import type { scoreErrorTexts } from '../texts';

/** French, model-translated. */
export default {
  'score-file-bad':
    'La ligne {line} n’est pas une ligne de Score.txt : un nom et six nombres. Rien n’a été chargé.',
  'score-file-newer': 'Ce Score.txt vient d’une version plus récente du jeu. Rien n’a été chargé.',
  'score-file-number':
    'La ligne {line} contient « {value} » à la place d’un nombre entier. Rien n’a été chargé.',
  'score-file-columns':
    'La ligne {line} a plus de cellules que d’en-têtes. Écris 4000 et non 4,000, et donne un en-tête à chaque colonne. Rien n’a été chargé.',
  'score-file-game': 'Ce Score.txt vient d’un autre jeu, {name}. Charge-le dans ce jeu-là.',
  'score-file-large': 'Ce fichier dépasse la limite de 5 Mo d’un Score.txt. Choisis-en un autre.',
  'store-row-bad':
    'Le stockage des scores doit donner des lignes avec un joueur et des nombres. Vérifiez « {name} ».',
} satisfies Translation<typeof scoreErrorTexts>;
