import type { Translation } from '../../locales/translate';
import type { playerTexts } from '../texts';

/** Portuguese (Brazilian usage), model-translated. */
export default {
  askForList: 'Este jogo busca as palavras em outro site: {name}. Esse site verá que você o abriu.',
  askForMedia: 'Este jogo busca imagens ou sons em outro site: {name}. Esse site verá que você o abriu.',
  allowSite: 'Carregar',
  playWithout: 'Jogar sem eles',
  askTitle: 'Antes de jogares',
} satisfies Translation<typeof playerTexts>;
