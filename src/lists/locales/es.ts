import type { Translation } from '../../locales/translate';
import type { refusalTexts } from '../texts';

/** Spanish, model-translated. */
export default {
  'list-empty': 'La lista no tiene palabras para jugar. Pon una palabra o frase en cada línea.',
  'list-too-big': 'La lista supera el límite de 5 MB. Divídela en listas más pequeñas.',
  'list-too-long': 'La lista supera el límite de 50 000 entradas. Divídela en listas más pequeñas.',
  'list-not-text': 'Este archivo no es una lista de palabras. Guárdalo como texto o CSV.',
  'list-needs-builder': 'Un juego no puede leer este tipo de archivo. Conviértelo en el creador (builder).',
  'list-bad-json':
    'La lista no es JSON válido. Revisa las comillas, las comas y los corchetes, y no repitas categorías.',
  'list-bad-columns':
    '«columns» admite answer, clue, category, image, also, note, audio o -, separados por comas. Pon answer una vez.',
  'list-missing': 'No se encontró la lista {name} ({status}). Revisa su dirección.',
  'list-unreachable':
    'No se pudo cargar la lista {name}. Revisa la conexión. Una lista de otro sitio necesita CORS, y una página abierta desde un disco necesita «phrases».',
  'list-host-down':
    'El sitio de la lista {name} tiene un fallo ({status}). Inténtalo de nuevo en un momento.',
  'list-slow': 'La lista {name} tardó demasiado en cargar. Revisa la conexión.',
  'master-too-long': 'Una lista maestra admite 200 categorías como máximo. Divídela.',
} satisfies Translation<typeof refusalTexts>;
