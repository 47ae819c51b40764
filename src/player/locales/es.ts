import type { Translation } from '../../locales/translate';
import type { playerTexts } from '../texts';

/** Spanish, model-translated. */
export default {
  askForList: 'Este juego trae sus palabras de otro sitio: {name}. Ese sitio verá que lo has abierto.',
  askForMedia: 'Este juego trae imágenes o sonidos de otro sitio: {name}. Ese sitio verá que lo has abierto.',
  allowSite: 'Cargar',
  playWithout: 'Jugar sin ellos',
  askTitle: 'Antes de jugar',
} satisfies Translation<typeof playerTexts>;
