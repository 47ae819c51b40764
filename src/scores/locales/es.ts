import type { Translation } from '../../locales/translate';
import type { scoreErrorTexts } from '../texts';

/** Spanish, model-translated. */
export default {
  'score-file-bad':
    'La línea {line} no es una fila de Score.txt: un nombre y seis números. No se cargó nada.',
  'score-file-newer': 'Este Score.txt es de una versión más nueva del juego. No se cargó nada.',
  'score-file-number': 'La línea {line} tiene «{value}» donde va un número entero. No se ha cargado nada.',
  'score-file-columns':
    'La línea {line} tiene más celdas que encabezados. Escribe 4000, no 4,000, y pon un encabezado a cada columna. No se ha cargado nada.',
  'score-file-game': 'Este Score.txt es de otro juego, {name}. Cárgalo allí.',
  'score-file-large': 'Este archivo supera el límite de 5 MB de un Score.txt. Elige otro.',
  'store-row-bad':
    'El almacén de puntuaciones debe dar una lista de filas con un jugador y números. Revisa «{name}».',
} satisfies Translation<typeof scoreErrorTexts>;
