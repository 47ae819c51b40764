import type { Translation } from '../../locales/translate';
import type { playerTexts } from '../texts';

/** German, model-translated. */
export default {
  askForList:
    'Dieses Spiel holt seine Wörter von einer anderen Website: {name}. Sie sieht, dass du es geöffnet hast.',
  askForMedia:
    'Dieses Spiel holt Bilder oder Töne von einer anderen Website: {name}. Sie sieht, dass du es geöffnet hast.',
  allowSite: 'Laden',
  playWithout: 'Ohne sie spielen',
  askTitle: 'Bevor du spielst',
} satisfies Translation<typeof playerTexts>;
