import type { Translation } from '../../locales/translate';
import type { refusalTexts } from '../texts';

/** German, model-translated. */
export default {
  'list-empty': 'Die Liste enthält kein spielbares Wort. In jede Zeile gehört ein Wort oder Satz.',
  'list-too-big': 'Die Liste überschreitet die Grenze von 5 MB. Bitte in kleinere Listen teilen.',
  'list-too-long':
    'Die Liste überschreitet die Grenze von 50.000 Einträgen. Bitte in kleinere Listen teilen.',
  'list-not-text':
    'Diese Datei ist keine Wortliste. Bitte die Wörter einfügen oder als Text oder CSV speichern.',
  'list-needs-readers':
    'Diese Liste braucht {name}, aber die Datei konnte nicht geladen werden. Bitte sie neben das Skript des Spiels legen oder die Liste im Baukasten (builder) umwandeln.',
  'list-unreadable': 'Die Liste konnte nicht gelesen werden. {cause}',
  'list-server-error':
    'Das ist die Fehlermeldung eines Servers und keine Wortliste. Bitte die Adresse der Liste prüfen.',
  'list-bad-json':
    'Die Liste ist in Zeile {line} kein gültiges JSON. Bitte dort Anführungszeichen, Kommas und Klammern prüfen.',
  'list-bad-columns':
    '„columns“ erlaubt answer, clue, category, image, also, note, audio oder -, mit Kommas getrennt. answer muss einmal vorkommen.',
  'list-missing': 'Die Liste {name} wurde nicht gefunden ({status}). Bitte die Adresse prüfen.',
  'list-unreachable':
    'Die Liste {name} konnte nicht geladen werden. Bitte die Verbindung prüfen. Eine Liste auf einer anderen Website braucht CORS, eine Seite von der Festplatte braucht „phrases“.',
  'list-host-down':
    'Die Website mit der Liste {name} hat eine Störung ({status}). Bitte gleich noch einmal versuchen.',
  'list-slow': 'Die Liste {name} lädt zu lange. Bitte die Verbindung prüfen.',
  'master-too-long': 'Eine Hauptliste darf höchstens 200 Kategorien nennen. Bitte aufteilen.',
  'list-too-wide': 'Zeile {line} hat mehr als die erlaubten 1.000 Spalten. In jede Zeile gehört ein Wort.',
  'list-too-deep':
    'Die Liste ist tiefer als die erlaubten 100 Ebenen verschachtelt. Bitte als Text oder CSV speichern.',
  'list-web-page':
    'Das ist eine Webseite und keine Wortliste. Bitte die Listendatei selbst nehmen oder die Wörter von der Seite kopieren.',
  'list-gives-page':
    'Die Adresse {name} liefert eine Webseite und keine Liste. Vielleicht fehlt die Datei oder verlangt eine Anmeldung. Bitte ihre direkte Adresse angeben.',
  'list-forbidden':
    'Die Website verweigert den Zugriff auf die Liste {name} ({status}). Bitte die Datei öffentlich machen oder dort anmelden.',
  'list-host-busy':
    'Die Website der Liste {name} hatte zu viele Anfragen ({status}). Bitte in einer Minute erneut versuchen.',
  'list-no-address': '„src“ ist leer. Bitte die Adresse einer Liste angeben oder es entfernen.',
} satisfies Translation<typeof refusalTexts>;
