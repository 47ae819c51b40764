import type { Translation } from '../../locales/translate';
import type { refusalTexts } from '../texts';

/** French, model-translated. */
export default {
  'list-empty': 'La liste n’a aucun mot à jouer. Mettez un mot ou une phrase par ligne.',
  'list-too-big': 'La liste dépasse la limite de 5 Mo. Divisez-la en listes plus petites.',
  'list-too-long': 'La liste dépasse la limite de 50 000 entrées. Divisez-la en listes plus petites.',
  'list-not-text':
    'Ce fichier n’est pas une liste de mots. Collez ses mots, ou enregistrez-le en texte ou en CSV.',
  'list-needs-readers':
    'Cette liste a besoin de {name}, qui n’a pas pu être chargé. Placez ce fichier à côté du script du jeu, ou convertissez la liste dans l’éditeur (builder).',
  'list-unreadable': 'La liste n’a pas pu être lue. {cause}',
  'list-server-error':
    'Ceci est un message d’erreur d’un serveur, et non une liste de mots. Vérifiez l’adresse de la liste.',
  'list-bad-json':
    'La liste n’est pas du JSON valide à la ligne {line}. Vérifiez-y les guillemets, les virgules et les crochets.',
  'list-bad-columns':
    '« columns » accepte answer, clue, category, image, also, note, audio ou -, séparés par des virgules. Indiquez answer une fois.',
  'list-missing': 'La liste {name} est introuvable ({status}). Vérifiez son adresse.',
  'list-unreachable':
    'Impossible de charger la liste {name}. Vérifiez la connexion. Une liste d’un autre site demande CORS, et une page ouverte depuis un disque demande « phrases ».',
  'list-host-down': 'Le site de la liste {name} est en panne ({status}). Réessayez dans un instant.',
  'list-slow': 'La liste {name} met trop de temps à charger. Vérifiez la connexion.',
  'master-too-long': 'Une liste principale peut nommer 200 catégories au plus. Divisez-la.',
  'list-too-wide': 'La ligne {line} dépasse la limite de 1 000 colonnes. Mettez un mot par ligne.',
  'list-too-deep':
    'La liste dépasse la limite de 100 niveaux imbriqués. Enregistrez-la en texte brut ou en CSV.',
  'list-web-page':
    'C’est une page web, pas une liste de mots. Utilisez le fichier de la liste, ou copiez les mots de la page.',
  'list-gives-page':
    'L’adresse {name} donne une page web, pas une liste. Le fichier manque peut-être, ou demande une connexion. Utilisez son adresse directe.',
  'list-forbidden':
    'Le site refuse l’accès à la liste {name} ({status}). Rendez le fichier public, ou connectez-vous.',
  'list-host-busy':
    'Le site de la liste {name} a reçu trop de demandes ({status}). Attendez une minute, puis réessayez.',
  'list-no-address': '« src » est vide. Donnez-lui l’adresse d’une liste, ou retirez-le.',
} satisfies Translation<typeof refusalTexts>;
