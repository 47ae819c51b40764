import type { Translation } from '../../locales/translate';
import type { refusalTexts } from '../texts';

/** Spanish, model-translated. */
export default {
  'list-empty': 'La lista no tiene palabras para jugar. Pon una palabra o frase en cada línea.',
  'list-too-big': 'La lista supera el límite de 5 MB. Divídela en listas más pequeñas.',
  'list-too-long': 'La lista supera el límite de 50 000 entradas. Divídela en listas más pequeñas.',
  'list-not-text':
    'Este archivo no es una lista de palabras. Pega sus palabras, o guárdalo como texto o CSV.',
  'list-needs-readers':
    'Esta lista necesita {name}, que no se pudo cargar. Pon ese archivo junto al script del juego o convierte la lista en el creador (builder).',
  'list-unreadable': 'No se pudo leer la lista. {cause}',
  'list-server-error':
    'Esto es un mensaje de error de un servidor, no una lista de palabras. Revisa la dirección de la lista.',
  'list-bad-json':
    'La lista no es JSON válido en la línea {line}. Revisa ahí las comillas, las comas y los corchetes.',
  'list-bad-columns':
    '«columns» admite answer, clue, category, image, also, note, audio o -, separados por comas. Pon answer una vez.',
  'list-missing': 'No se encontró la lista {name} ({status}). Revisa su dirección.',
  'list-unreachable':
    'No se pudo cargar la lista {name}. Revisa la conexión. Una lista de otro sitio necesita CORS, y una página abierta desde un disco necesita «phrases».',
  'list-host-down':
    'El sitio de la lista {name} tiene un fallo ({status}). Inténtalo de nuevo en un momento.',
  'list-slow': 'La lista {name} tardó demasiado en cargar. Revisa la conexión.',
  'master-too-long': 'Una lista maestra admite 200 categorías como máximo. Divídela.',
  'list-too-wide': 'La línea {line} supera el límite de 1000 columnas. Pon una palabra en cada línea.',
  'list-too-deep': 'La lista supera el límite de 100 niveles anidados. Guárdala como texto o CSV.',
  'list-web-page':
    'Esto es una página web, no una lista de palabras. Usa el archivo de la lista o copia las palabras de la página.',
  'list-gives-page':
    'La dirección {name} da una página web, no una lista. Puede que falte el archivo o que pida iniciar sesión. Usa su dirección directa.',
  'list-forbidden':
    'El sitio niega el acceso a la lista {name} ({status}). Haz público el archivo o inicia sesión allí.',
  'list-host-busy':
    'El sitio de la lista {name} ha recibido demasiadas peticiones ({status}). Espera un minuto y vuelve a intentarlo.',
  'list-no-address': '“src” está vacío. Dale la dirección de una lista o quítalo.',
} satisfies Translation<typeof refusalTexts>;
