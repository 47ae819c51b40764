import type { Translation } from '../../locales/translate';
import type { playerTexts } from '../texts';

/** French, model-translated. */
export default {
  askForList: 'Ce jeu prend ses mots sur un autre site : {name}. Ce site saura que tu l’as ouvert.',
  askForMedia:
    'Ce jeu prend des images ou des sons sur un autre site : {name}. Ce site saura que tu l’as ouvert.',
  allowSite: 'Les charger',
  playWithout: 'Jouer sans',
  askTitle: 'Avant de jouer',
} satisfies Translation<typeof playerTexts>;
