import type { Translation } from '../../locales/translate';
import type { puzzleTexts } from '../texts';

/** Spanish, model-translated. */
export default {
  next: 'Siguiente',
  check: 'Comprobar',
  erase: 'Borrar',
  score: 'Puntos',
  congratulations: '¡Felicidades!',
  outOf: '{position} / {total}',
  wall: 'Panel',
  wordOf: { one: 'Palabra {position}, {count} letra', other: 'Palabra {position}, {count} letras' },
  blank: 'hueco',
  picture: 'Imagen de pista',
  clue: 'Pista',
  letters: 'Letras',
  typeLetter: 'Escribe una letra',
  keyHit: '{letter}, está',
  keyMissed: '{letter}, no está',
  readOut: 'Leer el panel',
  missed: 'Fallos',
  nothingMissed: 'ninguno',
  hit: { one: '¡Sí! Hay una {letter}.', other: '¡Sí! La {letter} está {count} veces.' },
  miss: 'No hay ninguna {letter}.',
  unfilled: 'Rellena primero todas las casillas.',
  answerWas: 'La respuesta era «{answer}».',
  review: 'Las palabras de esta partida',
  wordFound: 'Acertada',
  wordMissed: 'Fallada',
  ruleTyping: 'Pulsa las letras en la pantalla o escríbelas.',
  ruleAccents: 'Las letras con acento tienen su propia tecla.',
  takesCategory: 'una categoría de la lista, y esta lista no tiene ninguna',
} satisfies Translation<typeof puzzleTexts>;
