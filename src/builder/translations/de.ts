import type { Table } from '../../locales/translate';

/** German, model-translated. */
export default {
  Results: 'Ergebnisse',
  '{name} is in your downloads.': '{name} liegt in Ihren Downloads.',
  'The pictures were made smaller, so that they fit in one game.':
    'Die Bilder wurden verkleinert, damit sie in ein Spiel passen.',
  '{name} is in your downloads. Unpack it to get a file for each activity.':
    '{name} liegt in Ihren Downloads. Entpacken Sie es, um je Aktivität eine Datei zu erhalten.',
  '{name} is in your downloads. Keep it somewhere other than this computer.':
    '{name} liegt in Ihren Downloads. Bewahren Sie es nicht nur auf diesem Computer auf.',
  'This is a new list, so it has its own scores. “{name}” is still in your library.':
    'Das ist eine neue Liste mit eigenen Punkten. „{name}“ bleibt in Ihrer Bibliothek.',
  '{title} (copy)': '{title} (Kopie)',
  'This new activity has the same options, and its own scores.':
    'Diese neue Aktivität hat dieselben Optionen und eigene Punkte.',
  '{title} (from the backup)': '{title} (aus der Sicherung)',
  'Files were dropped.': 'Dateien wurden abgelegt.',
  'Words to practise': 'Wörter zum Üben',
  'Undone: {label}': 'Rückgängig: {label}',
  'Done again: {label}': 'Wiederholt: {label}',
  '{count} row was read.|{count} rows were read.': {
    one: '{count} Zeile wurde gelesen.',
    other: '{count} Zeilen wurden gelesen.',
  },
  'The list was replaced.': 'Die Liste wurde ersetzt.',
  '{count} list was updated.|{count} lists were updated.': {
    one: '{count} Liste wurde aktualisiert.',
    other: '{count} Listen wurden aktualisiert.',
  },
  'Pupils get the changes when you hand the game out again.':
    'Die Kinder erhalten die Änderungen, wenn Sie das Spiel erneut verteilen.',
  'That game is in your library already.': 'Dieses Spiel ist schon in Ihrer Bibliothek.',
  '{count} file was placed.|{count} files were placed.': {
    one: '{count} Datei wurde zugeordnet.',
    other: '{count} Dateien wurden zugeordnet.',
  },
  '{count} file waits below the table.|{count} files wait below the table.': {
    one: '{count} Datei wartet unter der Tabelle.',
    other: '{count} Dateien warten unter der Tabelle.',
  },
  'Your library already has all that is in this backup.':
    'Ihre Bibliothek enthält schon alles aus dieser Sicherung.',
  'This browser did not open the folder. Press “Choose a folder” instead.':
    'Dieser Browser hat den Ordner nicht geöffnet. Drücken Sie stattdessen „Ordner wählen“.',
  'Update {count} list|Update {count} lists': {
    one: '{count} Liste aktualisieren',
    other: '{count} Listen aktualisieren',
  },
  'Takes the corrections. Your own rows, your pictures and the scores stay.':
    'Übernimmt die Korrekturen. Ihre eigenen Zeilen, Ihre Bilder und die Punkte bleiben.',
  'Make {count} new activity|Make {count} new activities': {
    one: '{count} neue Aktivität anlegen',
    other: '{count} neue Aktivitäten anlegen',
  },
  'One for each file, with the options that you have now.': 'Eine je Datei, mit Ihren jetzigen Optionen.',
  'One for each category in each file.': 'Eine je Kategorie in jeder Datei.',
  'Add to this list': 'An diese Liste anhängen',
  'Make one list': 'Eine Liste daraus machen',
  'Each file becomes a category.': 'Jede Datei wird eine Kategorie.',
  'The words go at the end.': 'Die Wörter kommen ans Ende.',
  'Replace this list': 'Diese Liste ersetzen',
  'Only the file’s words stay.': 'Nur die Wörter der Datei bleiben.',
  'What should become of these {number} lists?': 'Was soll aus diesen {number} Listen werden?',
  'What should become of “{name}”?': 'Was soll aus „{name}“ werden?',
  'There is no file in what you dropped.': 'Das Abgelegte enthält keine Datei.',
  '{count} activity is damaged or from a newer version, and cannot be opened here.|{count} activities are damaged or from a newer version, and cannot be opened here.':
    {
      one: '{count} Aktivität ist beschädigt oder aus einer neueren Version und lässt sich hier nicht öffnen.',
      other:
        '{count} Aktivitäten sind beschädigt oder aus einer neueren Version und lassen sich hier nicht öffnen.',
    },
  'The title was changed.': 'Der Titel wurde geändert.',
  'The group was changed.': 'Die Gruppe wurde geändert.',
  'The destination was changed.': 'Das Ziel wurde geändert.',
  'The options were changed.': 'Die Optionen wurden geändert.',
  'The class list was changed.': 'Die Klassenliste wurde geändert.',
  'The address was changed.': 'Die Adresse wurde geändert.',
  '{name} does not fit: a game holds 5 MB. It waits below the table. Split the list to make room.':
    '{name} passt nicht: Ein Spiel fasst 5 MB. Die Datei wartet unter der Tabelle. Teilen Sie die Liste, um Platz zu schaffen.',
  'The file was placed.': 'Die Datei wurde zugeordnet.',
  'Your earlier words were replaced. To keep both lists, undo, and press “New like this”.':
    'Ihre bisherigen Wörter wurden ersetzt. Um beide Listen zu behalten, machen Sie das rückgängig und drücken Sie „Neu wie diese“.',
  'The pasted list was changed.': 'Die eingefügte Liste wurde geändert.',
  'The list was read in another way.': 'Die Liste wurde anders gelesen.',
  'Those words were removed.': 'Diese Wörter wurden entfernt.',
  'Row {number} was changed.': 'Zeile {number} wurde geändert.',
  'The pasted lines became rows.': 'Aus dem Eingefügten wurden Zeilen.',
  'A row was added.': 'Eine Zeile wurde hinzugefügt.',
  'Row {number} was removed.': 'Zeile {number} wurde entfernt.',
  'The picture was removed.': 'Das Bild wurde entfernt.',
  'The recording was removed.': 'Die Aufnahme wurde entfernt.',
  'The files became rows. Check their words.': 'Aus den Dateien wurden Zeilen. Prüfen Sie ihre Wörter.',
  '{count} file was removed.|{count} files were removed.': {
    one: '{count} Datei wurde entfernt.',
    other: '{count} Dateien wurden entfernt.',
  },
  'Words and clues were swapped.': 'Wörter und Hinweise wurden getauscht.',
  'The list was cleared.': 'Die Liste wurde geleert.',
  'Something is hidden here, and was left out.': 'Hier ist etwas ausgeblendet. Es wurde ausgelassen.',
  '{name}: {text}': '{name}: {text}',
  'Make a game': 'Ein Spiel erstellen',
  Preview: 'Vorschau',
  'This backup is cut short or damaged. Download or copy it again.':
    'Diese Sicherung ist unvollständig oder beschädigt. Laden oder kopieren Sie sie erneut.',
  'This backup was made with a newer version. Open it with the builder that made it.':
    'Diese Sicherung stammt aus einer neueren Version. Öffnen Sie sie mit dem Editor, der sie erstellt hat.',
  '{count} copy was made, with its own scores.|{count} copies were made, with their own scores.': {
    one: '{count} Kopie mit eigenen Punkten wurde angelegt.',
    other: '{count} Kopien mit eigenen Punkten wurden angelegt.',
  },
  '{text} The whole list is in the bin.': '{text} Die ganze Liste liegt im Papierkorb.',
  '{count} activity is now in the bin.|{count} activities are now in the bin.': {
    one: '{count} Aktivität liegt jetzt im Papierkorb.',
    other: '{count} Aktivitäten liegen jetzt im Papierkorb.',
  },
  '{count} activity was deleted for good.|{count} activities were deleted for good.': {
    one: '{count} Aktivität wurde endgültig gelöscht.',
    other: '{count} Aktivitäten wurden endgültig gelöscht.',
  },
  '{count} activity was added to your library.|{count} activities were added to your library.': {
    one: '{count} Aktivität wurde Ihrer Bibliothek hinzugefügt.',
    other: '{count} Aktivitäten wurden Ihrer Bibliothek hinzugefügt.',
  },
  '{count} activity was restored.|{count} activities were restored.': {
    one: '{count} Aktivität wurde wiederhergestellt.',
    other: '{count} Aktivitäten wurden wiederhergestellt.',
  },
  Untitled: 'Ohne Titel',
  'The microphone could not be used. Allow it in your browser, or drop a sound file.':
    'Das Mikrofon ließ sich nicht nutzen. Erlauben Sie es im Browser oder legen Sie eine Tondatei ab.',
  'This cannot be read as a picture. Save it as PNG or JPEG.':
    'Das lässt sich nicht als Bild lesen. Speichern Sie es als PNG oder JPEG.',
  'This cannot be read as a recording. Save it as MP3.':
    'Das lässt sich nicht als Aufnahme lesen. Speichern Sie es als MP3.',
  'A recording can last {most} seconds at most. Trim it to the word.':
    'Eine Aufnahme darf höchstens {most} Sekunden dauern. Kürzen Sie sie auf das Wort.',
  'Nothing can be heard in this recording. Check the microphone.':
    'In dieser Aufnahme ist nichts zu hören. Prüfen Sie das Mikrofon.',
  'Correct the option that is marked in step 2.': 'Korrigieren Sie die markierte Option in Schritt 2.',
  'Many of these words have letters from another language. Check “Language of the words”.':
    'Viele dieser Wörter haben Buchstaben einer anderen Sprache. Prüfen Sie „Sprache der Wörter“.',
  'A link cannot carry pictures or recordings, so it has only the text clues. The file and the zip keep them.':
    'Ein Link kann keine Bilder oder Aufnahmen enthalten, nur die Texthinweise. Die Datei und das Zip behalten sie.',
  'Google Sites forgets the stars that a pupil has won when the page closes. Choose “Practise” instead.':
    'Google Sites vergisst gewonnene Sterne, sobald die Seite geschlossen wird. Wählen Sie besser „Üben“.',
  'The form’s link cannot be used, so pupils will get no “Hand in” button.':
    'Der Link des Formulars ist unbrauchbar. Die Kinder erhalten daher keine Schaltfläche „Abgeben“.',
  '{count} row is left out. The table says why.|{count} rows are left out. The table says why.': {
    one: '{count} Zeile wird ausgelassen. Der Grund steht in der Tabelle.',
    other: '{count} Zeilen werden ausgelassen. Der Grund steht in der Tabelle.',
  },
  'Pupils will not get these files until you drop them on this page: {names}':
    'Die Kinder bekommen diese Dateien erst, wenn Sie sie auf dieser Seite ablegen: {names}',
  '{count} file is not in the game yet. Place it below the table.|{count} files are not in the game yet. Place them below the table.':
    {
      one: '{count} Datei ist noch nicht im Spiel. Ordnen Sie sie unter der Tabelle zu.',
      other: '{count} Dateien sind noch nicht im Spiel. Ordnen Sie sie unter der Tabelle zu.',
    },
  'Give each picture a text clue too, for pupils who cannot see it.':
    'Geben Sie jedem Bild auch einen Texthinweis, für Kinder, die es nicht sehen können.',
  Name: 'Name',
  Date: 'Datum',
  'QR code of the link': 'QR-Code des Links',
  'Scan to play': 'Scannen und spielen',
  'Write the missing letters.': 'Schreibe die fehlenden Buchstaben.',
  'Answer key': 'Lösungen',
  'Spelling test': 'Wortdiktat',
  'Look at each word, say it, cover it, write it, and check it.':
    'Sieh dir jedes Wort an, sprich es, decke es ab, schreibe es und prüfe es.',
  'The names were merged.': 'Die Namen wurden zusammengeführt.',
  'The names were parted.': 'Die Namen wurden getrennt.',
  '{count} result was deleted.|{count} results were deleted.': {
    one: '{count} Ergebnis wurde gelöscht.',
    other: '{count} Ergebnisse wurden gelöscht.',
  },
  '{count} result was added.|{count} results were added.': {
    one: '{count} Ergebnis wurde hinzugefügt.',
    other: '{count} Ergebnisse wurden hinzugefügt.',
  },
  'No name': 'Ohne Namen',
  Pupils: 'Kinder',
  Attempts: 'Versuche',
  Words: 'Wörter',
  Word: 'Wort',
  Missed: 'Verfehlt',
  'Right after a wrong spelling or a hint': 'Richtig nach einer falschen Schreibung oder einem Tipp',
  Misspellings: 'Falschschreibungen',
  Attempt: 'Versuch',
  'Give the whole address, starting with https://.':
    'Geben Sie die ganze Adresse an, beginnend mit https://.',
  'No answer in this link is the word “code”. Type that word as the answer that is to hold the code, and copy the link again.':
    'Keine Antwort in diesem Link ist das Wort „Code“. Tippen Sie es als Antwort auf die Frage für den Code und kopieren Sie den Link erneut.',
  'This is not a pre-filled link. Follow the steps above: the form’s ordinary link cannot be filled in.':
    'Das ist kein vorausgefüllter Link. Folgen Sie den Schritten oben: Der gewöhnliche Link des Formulars lässt sich nicht ausfüllen.',
  'There is no result code or Moodle report in this. A code starts with CGR1.':
    'Darin ist weder ein Ergebniscode noch ein Moodle-Bericht. Ein Code beginnt mit CGR1.',
  'No activity in your library has this report’s words. Drop the game’s zip here, and then the report again.':
    'Keine Aktivität Ihrer Bibliothek hat die Wörter dieses Berichts. Legen Sie die ZIP-Datei des Spiels hier ab, danach noch einmal den Bericht.',
  'Nobody has played yet in this report.': 'In diesem Bericht hat noch niemand gespielt.',
  'This report has no responses. In Moodle, tick “Summary of responses”, and download it again.':
    'Dieser Bericht enthält keine Antworten. Haken Sie in Moodle die Übersicht der Antworten an und laden Sie ihn erneut herunter.',
  'Where is it going?': 'Wohin soll es?',
  'Add your words': 'Wörter hinzufügen',
  Title: 'Titel',
  'Rivers, week 3': 'Flüsse, Woche 3',
  'This game needs no words. Any that you added are kept.':
    'Dieses Spiel braucht keine Wörter. Schon hinzugefügte bleiben erhalten.',
  'What is it for?': 'Wofür ist es?',
  'Try it': 'Ausprobieren',
  'Sample words, until you add yours.': 'Beispielwörter, bis Sie eigene hinzufügen.',
  'No score is recorded.': 'Punkte werden nicht gespeichert.',
  'Test pupil': 'Testkind',
  'Pupils hand in at {name}': 'Die Kinder geben bei {name} ab',
  'Collect the results with a form': 'Ergebnisse mit einem Formular einsammeln',
  'In Google Forms or Microsoft Forms, make a form with one question for a short text, such as “Result code”. One form serves all your games.':
    'Erstellen Sie in Google Forms oder Microsoft Forms ein Formular mit einer Kurztextfrage, etwa „Ergebniscode“. Ein Formular genügt für alle Ihre Spiele.',
  'In the form’s ⋮ or … menu, choose “Pre-fill form” or “Get pre-filled URL”. Type the word “code” as the answer, and copy the link.':
    'Wählen Sie im Menü ⋮ oder … des Formulars das Vorausfüllen. Tippen Sie das Wort „Code“ als Antwort und kopieren Sie den Link.',
  'If you like, add questions for the name and the score, and answer them with “name” and “percent”.':
    'Wenn Sie möchten, ergänzen Sie Fragen nach Name und Punktzahl und beantworten sie mit „Name“ und „Prozent“.',
  'Paste the link here, before you hand the game out. Later, download the form’s responses, and drop them on this page.':
    'Fügen Sie den Link hier ein, bevor Sie das Spiel verteilen. Laden Sie später die Antworten des Formulars herunter und legen Sie sie auf dieser Seite ab.',
  'The form’s pre-filled link': 'Der vorausgefüllte Link des Formulars',
  'Try the form': 'Formular ausprobieren',
  'It should open with a code filled in. Pupils get the same from “Hand in”, and then submit the form.':
    'Es sollte sich mit eingetragenem Code öffnen. Die Kinder sehen nach „Abgeben“ dasselbe und senden dann das Formular ab.',
  '{count} word|{count} words': { one: '{count} Wort', other: '{count} Wörter' },
  '{count} result|{count} results': { one: '{count} Ergebnis', other: '{count} Ergebnisse' },
  'Select {name}': '{name} auswählen',
  '{count} row needs a look|{count} rows need a look': {
    one: '{count} Zeile zu prüfen',
    other: '{count} Zeilen zu prüfen',
  },
  Restore: 'Wiederherstellen',
  'Delete for good': 'Endgültig löschen',
  Rename: 'Umbenennen',
  'New like this': 'Neu wie diese',
  Duplicate: 'Duplizieren',
  Delete: 'Löschen',
  'Keep your library safe': 'Bibliothek sichern',
  'Your library is in this browser alone. Clearing the browser’s data deletes it, and a private window forgets it. Safari also deletes it after seven days of use without a visit to this page.':
    'Ihre Bibliothek liegt nur in diesem Browser. Wer die Browserdaten löscht, löscht auch sie, und ein privates Fenster vergisst sie. Safari löscht sie zudem nach sieben Nutzungstagen ohne Besuch dieser Seite.',
  'Do not move or rename this file: some browsers tie the library to its place.':
    'Lassen Sie Ort und Namen dieser Datei unverändert: Manche Browser binden die Bibliothek daran.',
  'Save a backup': 'Sicherung speichern',
  'Restore a backup': 'Sicherung einlesen',
  'Your last backup was on {date}.': 'Ihre letzte Sicherung war am {date}.',
  'You have saved no backup yet.': 'Sie haben noch keine Sicherung gespeichert.',
  'Restoring adds to your library, and overwrites nothing.':
    'Das Einlesen ergänzt Ihre Bibliothek und überschreibt nichts.',
  'Nothing matches your search.': 'Nichts passt zu Ihrer Suche.',
  'The bin is empty.': 'Der Papierkorb ist leer.',
  'Your library is empty. Press “New”, or drop your lists here: each file can become an activity.':
    'Ihre Bibliothek ist leer. Drücken Sie „Neu“ oder legen Sie Ihre Listen hier ab: Jede Datei kann eine Aktivität werden.',
  'The bin': 'Der Papierkorb',
  'Your activities': 'Ihre Aktivitäten',
  'Search titles, groups and words': 'Titel, Gruppen und Wörter durchsuchen',
  'Add files': 'Dateien hinzufügen',
  'Back to the library': 'Zurück zur Bibliothek',
  'Bin ({number})': 'Papierkorb ({number})',
  'Select all': 'Alle auswählen',
  'The player picks a category': 'Das Kind wählt eine Kategorie',
  'All words, mixed': 'Alle Wörter, gemischt',
  'All words': 'Alle Wörter',
  'Which words are played': 'Welche Wörter gespielt werden',
  'Only {name}': 'Nur {name}',
  'This takes {takes}.': 'Erwartet wird: {takes}.',
  'Language of the words': 'Sprache der Wörter',
  'Another language': 'Eine andere Sprache',
  'Language of the buttons': 'Sprache der Schaltflächen',
  'More options': 'Weitere Optionen',
  'The text is selected. Press Ctrl+C or ⌘C to copy it.':
    'Der Text ist markiert. Kopieren Sie ihn mit Strg+C oder ⌘C.',
  'The browser did not allow copying. Download the file, open it in a text editor, and copy all of it.':
    'Der Browser hat das Kopieren nicht erlaubt. Laden Sie die Datei herunter, öffnen Sie sie in einem Texteditor und kopieren Sie alles.',
  'Copied.': 'Kopiert.',
  Copy: 'Kopieren',
  'Copy: {label}': 'Kopieren: {label}',
  'Download the SCORM zip': 'SCORM-Zip herunterladen',
  'Download the HTML file': 'HTML-Datei herunterladen',
  'This link is too long for a QR code that a class can scan. Use fewer words or shorter clues, or share the link itself.':
    'Dieser Link ist zu lang für einen QR-Code, den eine Klasse scannen kann. Nehmen Sie weniger Wörter oder kürzere Hinweise, oder teilen Sie den Link selbst.',
  'Show the QR code': 'QR-Code zeigen',
  'Download the QR code': 'QR-Code herunterladen',
  Close: 'Schließen',
  'Copy the game’s code': 'Code des Spiels kopieren',
  'The published address, for a QR code': 'Die veröffentlichte Adresse, für einen QR-Code',
  'A link needs the file play.html on a web site. If your school has put it on one, give its address below. If not, there is a way that needs no site of your own.':
    'Ein Link braucht die Datei play.html auf einer Website. Hat Ihre Schule sie dort abgelegt, geben Sie unten die Adresse an. Sonst gibt es einen Weg ohne eigene Website.',
  'I have no web space': 'Ich habe keinen Webspace',
  'Where is play.html hosted?': 'Wo liegt play.html?',
  'Beside this page': 'Neben dieser Seite',
  'Open the link before you share it.': 'Öffnen Sie den Link, bevor Sie ihn teilen.',
  'It works only if play.html, from the folder that this builder came in, is really at that address. Google Drive and OneDrive cannot host it.':
    'Er funktioniert nur, wenn play.html aus dem Ordner dieses Editors wirklich unter dieser Adresse liegt. Google Drive und OneDrive eignen sich dafür nicht.',
  Link: 'Link',
  'This link is long, and some mail and chat programs would cut it. Open it once after sending it.':
    'Dieser Link ist lang, manche Mail- und Chatprogramme würden ihn kürzen. Öffnen Sie ihn nach dem Senden einmal.',
  'Frame code': 'Einbettungscode',
  'The folder that will hold the scripts': 'Der Ordner für die Skripte',
  'Beside the page': 'Neben der Seite',
  'Download {name}': '{name} herunterladen',
  Snippet: 'Codeschnipsel',
  'Snippet as a div': 'Codeschnipsel als div',
  'Your lists are kept in this browser. Nothing that you type here leaves this computer.':
    'Ihre Listen bleiben in diesem Browser. Nichts, was Sie hier eingeben, verlässt diesen Computer.',
  'This page in': 'Diese Seite auf',
  'Library ({number})': 'Bibliothek ({number})',
  Edit: 'Bearbeiten',
  'On paper': 'Auf Papier',
  New: 'Neu',
  Undo: 'Rückgängig',
  Redo: 'Wiederholen',
  'This browser gives the builder no storage, so your work will be gone when you close this tab. Use another browser, or save a backup before you leave.':
    'Dieser Browser gibt dem Editor keinen Speicher: Ihre Arbeit ist weg, sobald Sie den Tab schließen. Nehmen Sie einen anderen Browser oder speichern Sie vorher eine Sicherung.',
  'This seems to be a private window, so your work will be gone when you close it. Use an ordinary window, or save a backup before you leave.':
    'Das scheint ein privates Fenster zu sein: Ihre Arbeit ist weg, sobald Sie es schließen. Nehmen Sie ein normales Fenster oder speichern Sie vorher eine Sicherung.',
  'Your latest changes could not be saved: the browser’s storage is full or blocked. They stay here while this tab is open. Save a backup now.':
    'Ihre letzten Änderungen ließen sich nicht speichern: Der Browserspeicher ist voll oder gesperrt. Sie bleiben hier, solange der Tab offen ist. Speichern Sie jetzt eine Sicherung.',
  'It is left as it is, and goes into your backups.':
    'Diese Daten bleiben unverändert und kommen in Ihre Sicherungen.',
  'Working…': 'Einen Moment…',
  'There is {count} more note like these.|There are {count} more notes like these.': {
    one: 'Es gibt {count} weitere solche Meldung.',
    other: 'Es gibt {count} weitere solche Meldungen.',
  },
  Cancel: 'Abbrechen',
  'Worksheet: clues with blanks': 'Arbeitsblatt: Hinweise mit Lücken',
  'Spelling test sheet': 'Blatt fürs Wortdiktat',
  'Word list for home': 'Wörterliste für zu Hause',
  'Cards to cut out': 'Karten zum Ausschneiden',
  'The game’s own link': 'Der Link des Spiels',
  'Only the first {most} words are printed.': 'Nur die ersten {most} Wörter werden gedruckt.',
  'Add at least one word in step 1.': 'Fügen Sie in Schritt 1 mindestens ein Wort hinzu.',
  Print: 'Drucken',
  'The sheets fit A4 and Letter, and are in the language of the game’s buttons. To keep them, choose “Save as PDF” as the printer.':
    'Die Blätter passen auf A4 und Letter und sind in der Sprache der Schaltflächen des Spiels. Zum Aufbewahren wählen Sie „Als PDF speichern“ als Drucker.',
  'Is “{name}” the same pupil as “{other}”?': 'Ist „{name}“ dasselbe Kind wie „{other}“?',
  Merge: 'Zusammenführen',
  'Merge all of these': 'Alle zusammenführen',
  'Who is missing': 'Wer fehlt',
  'No result yet ({number}):': 'Noch ohne Ergebnis ({number}):',
  'Everyone has a result.': 'Alle haben ein Ergebnis.',
  'Not on the class list:': 'Nicht auf der Klassenliste:',
  'Two pupils are called {name}, so their results would be mixed. Add an initial here, and press a name in the table to move an attempt.':
    'Zwei Kinder heißen {name}; ihre Ergebnisse würden vermischt. Ergänzen Sie hier einen Anfangsbuchstaben, und drücken Sie einen Namen in der Tabelle, um einen Versuch zu verschieben.',
  'Paste your class list, one name on each line': 'Fügen Sie Ihre Klassenliste ein, einen Namen pro Zeile',
  'Use the class of “{name}”': 'Klasse von „{name}“ übernehmen',
  'Hardest words': 'Die schwersten Wörter',
  'No word gave any trouble.': 'Kein Wort hat Mühe gemacht.',
  '{missed} of {played} missed it': 'Verfehlt von {missed} von {played}',
  'Make an activity of the {count} missed word|Make an activity of the {count} most missed words': {
    one: 'Aktivität aus {count} oft verfehlten Wort erstellen',
    other: 'Aktivität aus den {count} meistverfehlten Wörtern erstellen',
  },
  'Show fewer': 'Weniger zeigen',
  'Show all': 'Alle zeigen',
  '{count} code is of an activity that is not in your library. Drop that game’s file or your backup here, and it will be counted.|{count} codes are of an activity that is not in your library. Drop that game’s file or your backup here, and they will be counted.':
    {
      one: '{count} Code gehört zu einer Aktivität, die nicht in Ihrer Bibliothek ist. Legen Sie die Datei des Spiels oder Ihre Sicherung hier ab, dann wird er gezählt.',
      other:
        '{count} Codes gehören zu einer Aktivität, die nicht in Ihrer Bibliothek ist. Legen Sie die Datei des Spiels oder Ihre Sicherung hier ab, dann werden sie gezählt.',
    },
  'Count the {number} with the same words here': 'Die mit denselben Wörtern hier zählen ({number})',
  'Some of these belong to an activity in the bin.': 'Einige davon gehören zu einer Aktivität im Papierkorb.',
  '{count} result was here already.|{count} results were here already.': {
    one: '{count} Ergebnis war schon da.',
    other: '{count} Ergebnisse waren schon da.',
  },
  '{count} result that you deleted was left out.|{count} results that you deleted were left out.': {
    one: '{count} von Ihnen gelöschtes Ergebnis wurde ausgelassen.',
    other: '{count} von Ihnen gelöschte Ergebnisse wurden ausgelassen.',
  },
  'Not counted:': 'Nicht gezählt:',
  'Line {line}': 'Zeile {line}',
  'Paste anything with result codes in it': 'Fügen Sie beliebigen Text mit Ergebniscodes ein',
  Add: 'Hinzufügen',
  'Choose files': 'Dateien wählen',
  'Or drop them on this page: a form’s responses, e-mails, a classroom computer’s Results.txt, or Moodle’s Interactions report.':
    'Oder legen Sie sie auf dieser Seite ab: Formularantworten, E-Mails, die Results.txt eines Klassencomputers oder Moodles Interaktionsbericht.',
  Counted: 'Zählt',
  'Make an activity of the {count} missed word|Make an activity of the {count} missed words': {
    one: 'Aktivität aus {count} verfehlten Wort erstellen',
    other: 'Aktivität aus den {count} verfehlten Wörtern erstellen',
  },
  'This is the same pupil as': 'Das ist dasselbe Kind wie',
  'Every attempt': 'Alle Versuche',
  'Only attempt {number}': 'Nur Versuch {number}',
  '“{name}” is someone else': '„{name}“ ist jemand anderes',
  '{count} pupil|{count} pupils': { one: '{count} Kind', other: '{count} Kinder' },
  'Average {percent}': 'Durchschnitt: {percent}',
  'The attempt that counts': 'Welcher Versuch zählt',
  'The first': 'Der erste',
  'The best': 'Der beste',
  'The latest': 'Der letzte',
  'Export a spreadsheet': 'Als Tabelle exportieren',
  '{count} result is of a version of this list that is not in your library, so only its score is shown. Drop that version’s file or backup here.|{count} results are of a version of this list that is not in your library, so only their scores are shown. Drop that version’s file or backup here.':
    {
      one: '{count} Ergebnis gehört zu einer Fassung dieser Liste, die nicht in Ihrer Bibliothek ist. Nur seine Punktzahl wird gezeigt. Legen Sie die Datei oder Sicherung dieser Fassung hier ab.',
      other:
        '{count} Ergebnisse gehören zu einer Fassung dieser Liste, die nicht in Ihrer Bibliothek ist. Nur ihre Punktzahlen werden gezeigt. Legen Sie die Datei oder Sicherung dieser Fassung hier ab.',
    },
  'No results yet': 'Noch keine Ergebnisse',
  'Each finished game gives the pupil a result code. They can press “Copy result” and send it to you, or hand it in through a form that you set up in step 3.':
    'Jedes beendete Spiel gibt dem Kind einen Ergebniscode. Es kann „Ergebnis kopieren“ drücken und ihn Ihnen schicken, oder ihn über ein Formular abgeben, das Sie in Schritt 3 einrichten.',
  'On a shared computer, press the cup in the game, and save its result codes.':
    'Drücken Sie an einem gemeinsamen Computer den Pokal im Spiel und speichern Sie die Codes.',
  'Results are reported by the pupils’ own browsers, and can be forged. They stay in this browser, and go into your backups.':
    'Die Ergebnisse meldet der Browser jedes Kindes selbst; sie lassen sich fälschen. Sie bleiben in diesem Browser und kommen in Ihre Sicherungen.',
  'Delete these results and names': 'Diese Ergebnisse und Namen löschen',
  Right: 'Richtig',
  Score: 'Ergebnis',
  'Empty: not played': 'Leer: nicht gespielt',
  'This table is too large to show whole. The spreadsheet has all of it.':
    'Diese Übersicht ist zu groß, um sie ganz zu zeigen. Die exportierte Tabelle enthält alles.',
  'They differ': 'Verschieden',
  Group: 'Gruppe',
  'Year 4, spring': 'Klasse 4, Frühjahr',
  '{count} activity is selected|{count} activities are selected': {
    one: '{count} Aktivität ausgewählt',
    other: '{count} Aktivitäten ausgewählt',
  },
  'Several at once': 'Mehrere auf einmal',
  'Tick activities to download, group or change them together.':
    'Haken Sie Aktivitäten an, um sie gemeinsam herunterzuladen, zu gruppieren oder zu ändern.',
  Download: 'Herunterladen',
  'Make an activity of each category': 'Je Kategorie eine Aktivität anlegen',
  'The word': 'Das Wort',
  'Its clue': 'Sein Hinweis',
  'Its category': 'Seine Kategorie',
  'A picture': 'Ein Bild',
  'Other right answers': 'Weitere richtige Antworten',
  'A note beside the word': 'Eine Notiz neben dem Wort',
  'A recording': 'Eine Aufnahme',
  'Nothing to use': 'Nichts Verwendetes',
  'Read as: {taken}. Or:': 'So gelesen: {taken}. Oder:',
  'The hidden parts of the file were read too, so pupils may see them.':
    'Auch die ausgeblendeten Teile der Datei wurden gelesen. Die Kinder können sie sehen.',
  'The file has hidden parts, which were not read.':
    'Die Datei hat ausgeblendete Teile, die nicht gelesen wurden.',
  'Leave the hidden parts out': 'Ausgeblendete Teile auslassen',
  'Read the hidden parts too': 'Ausgeblendete Teile auch lesen',
  'Column {number} holds': 'Spalte {number} enthält',
  Separator: 'Trennzeichen',
  'a tab': 'ein Tabulator',
  nothing: 'keines',
  'Look for columns again': 'Wieder nach Spalten suchen',
  'No columns: each line is one whole phrase': 'Keine Spalten: Jede Zeile ist ein ganzer Ausdruck',
  'Pasted words': 'Eingefügte Wörter',
  Change: 'Ändern',
  'Remove these words': 'Diese Wörter entfernen',
  'The file was read as {encoding}. If letters look wrong, choose the language of the words in step 2.':
    'Die Datei wurde als {encoding} gelesen. Sehen Buchstaben falsch aus, wählen Sie in Schritt 2 die Sprache der Wörter.',
  'Choose its word…': 'Wort wählen…',
  'A new row': 'Eine neue Zeile',
  'Play {name}': '{name} abspielen',
  'Remove {name}': '{name} entfernen',
  '{count} file waits for its word|{count} files wait for their words': {
    one: '{count} Datei wartet auf ihr Wort',
    other: '{count} Dateien warten auf ihr Wort',
  },
  'Add a word with the same name, and the file joins it by itself.':
    'Fügen Sie ein gleichnamiges Wort hinzu, und die Datei ordnet sich selbst zu.',
  'Use their names as words': 'Ihre Namen als Wörter nehmen',
  'Remove them all': 'Alle entfernen',
  '{label}, row {number}': '{label}, Zeile {number}',
  'Add a picture to row {number}': 'Bild zu Zeile {number} hinzufügen',
  'Remove the picture of row {number}': 'Bild aus Zeile {number} entfernen',
  'Stop recording': 'Aufnahme beenden',
  'Play the recording of row {number}': 'Aufnahme von Zeile {number} abspielen',
  'Record your voice for row {number}': 'Ihre Stimme für Zeile {number} aufnehmen',
  'Also right': 'Auch richtig',
  'Note beside it': 'Notiz daneben',
  'Remove the recording': 'Aufnahme entfernen',
  'Add a sound file': 'Tondatei hinzufügen',
  'Add a sound file to row {number}': 'Tondatei hinzufügen, Zeile {number}',
  'Remove row {number}': 'Zeile {number} entfernen',
  Clue: 'Hinweis',
  Category: 'Kategorie',
  '{megabytes} of 5 MB': '{megabytes} von 5 MB',
  Previous: 'Zurück',
  Page: 'Seite',
  Next: 'Weiter',
  'Add a word': 'Wort hinzufügen',
  'Categories, other answers and notes': 'Kategorien, weitere Antworten und Notizen',
  'Swap words and clues': 'Wörter und Hinweise tauschen',
  'Clear the list': 'Liste leeren',
  '{count} word ready to play|{count} words ready to play': {
    one: '{count} Wort spielbereit',
    other: '{count} Wörter spielbereit',
  },
  'Show all rows': 'Alle Zeilen zeigen',
  'Show the {count} row that needs a look|Show the {count} rows that need a look': {
    one: '{count} zu prüfende Zeile zeigen',
    other: '{count} zu prüfende Zeilen zeigen',
  },
  'Your words': 'Ihre Wörter',
  'Picture, voice': 'Bild, Stimme',
  'Paste more words, one on each line': 'Weitere Wörter einfügen, eines je Zeile',
  'Paste your list, one word or phrase on each line': 'Liste einfügen, ein Wort oder Ausdruck je Zeile',
  'delta - where a river meets the sea': 'Delta - wo ein Fluss ins Meer mündet',
  'source - where a river starts': 'Quelle - wo ein Fluss beginnt',
  'Choose a folder': 'Ordner wählen',
  'Or drop them on this page: Word, Excel, LibreOffice, CSV, text, Anki, Quizlet, a quiz, H5P, pictures, sounds, or a game made here.':
    'Oder auf dieser Seite ablegen: Word, Excel, LibreOffice, CSV, Text, Anki, Quizlet, ein Quiz, H5P, Bilder, Töne oder ein hier erstelltes Spiel.',
  'Read that way, the list has no “{name}”, so your words stay as they were.':
    'So gelesen enthält die Liste kein „{name}“. Ihre Wörter bleiben daher, wie sie waren.',
  'The library no longer has this file. Drop it again.':
    'Die Bibliothek hat diese Datei nicht mehr. Legen Sie sie erneut ab.',
  'The file {name} is missing. Drop it on this page.':
    'Die Datei {name} fehlt. Legen Sie sie auf dieser Seite ab.',
  'This recording may not play in Safari. Record it again, or drop its file again.':
    'Diese Aufnahme spielt in Safari vielleicht nicht. Nehmen Sie sie neu auf oder legen Sie die Datei erneut ab.',
  'Left out: it repeats row {first}.': 'Ausgelassen: Sie wiederholt Zeile {first}.',
  'The platform will show this game as completed, with no grade, since luck counts in it.':
    'Die Plattform zeigt dieses Spiel als abgeschlossen, ohne Note, weil Glück mitspielt.',
  'On a device with no voice for this language, a word with no clue, picture or recording is shown before it is typed. Record your voice to be sure.':
    'Auf einem Gerät ohne Stimme für diese Sprache wird ein Wort ohne Hinweis, Bild oder Aufnahme vor dem Tippen gezeigt. Nehmen Sie zur Sicherheit Ihre Stimme auf.',
  '{count} word has no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.|{count} words have no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.':
    {
      one: '{count} Wort hat keinen Hinweis, die Punkte wären also vor allem Glück. Ergänzen Sie Hinweise oder lassen Sie die Wörter vorlesen.',
      other:
        '{count} Wörter haben keinen Hinweis, die Punkte wären also vor allem Glück. Ergänzen Sie Hinweise oder lassen Sie die Wörter vorlesen.',
    },
  'Say each word aloud': 'Jedes Wort vorlesen',
  'Make it a spelling test': 'Ein Wortdiktat daraus machen',
  'Your words have accents, but this spelling test accepts them without.':
    'Ihre Wörter haben Akzente oder Umlaute, aber dieses Diktat nimmt sie auch ohne an.',
  'Accents must be right': 'Akzente müssen stimmen',
  Learn: 'Lernen',
  Scramble: 'Buchstabensalat',
  'Several ways to play are ticked. Pupils will get “{name}”.':
    'Mehrere Spielarten sind angehakt. Die Kinder bekommen „{name}“.',
  'Play “{name}” instead': 'Stattdessen „{name}“ spielen',
  'On a platform, only the first {most} words are learned and graded.':
    'Auf einer Plattform werden nur die ersten {most} Wörter gelernt und bewertet.',
  'Pupils would each pick a category, and be graded on different words. That makes their grades unequal.':
    'Jedes Kind würde eine Kategorie wählen und mit anderen Wörtern bewertet. Die Noten wären nicht vergleichbar.',
  'Mix all the words': 'Alle Wörter mischen',
  'One lost word ends this game, and the words after it count as missed.':
    'Ein verlorenes Wort beendet dieses Spiel, und die folgenden zählen als falsch.',
  'Go on after a lost word': 'Nach einem verlorenen Wort weiterspielen',
  'Red, Blue': 'Rot, Blau',
  'The platform will show this game as completed, with no grade, since teams play it.':
    'Die Plattform zeigt dieses Spiel als abgeschlossen, ohne Note, weil Teams es spielen.',
  'Send a grade anyway': 'Trotzdem eine Note senden',
  'Give the web address of play.html, starting with https://. A file on a disk opens for nobody else.':
    'Geben Sie die Webadresse von play.html an, beginnend mit https://. Eine Datei auf Ihrem Laufwerk kann sonst niemand öffnen.',
  'This game is too large for a link, which holds 2,000,000 characters. Use the HTML file or the zip.':
    'Dieses Spiel ist zu groß für einen Link, der 2.000.000 Zeichen fasst. Nehmen Sie die HTML-Datei oder das Zip.',
  'A graded game plays at most {most} words.': 'Ein benotetes Spiel hat höchstens {most} Wörter.',
  'With a grade': 'Mit Note',
  'Download the zip. Do not unpack it.': 'Laden Sie das Zip herunter. Entpacken Sie es nicht.',
  'In your course, turn on Edit mode, choose “Add an activity or resource”, then “SCORM package”.':
    'Schalten Sie im Kurs „Bearbeiten“ ein und wählen Sie „Aktivität oder Material anlegen“, dann „Lernpaket“.',
  'Drop the zip into “Package file”. Leave “Maximum grade” at 100.':
    'Legen Sie das Zip im Feld für die Paketdatei ab. Lassen Sie die beste Bewertung bei 100.',
  'For a test: under “Attempts management”, set “Number of attempts” to 1. Under “Appearance”, set “Disable preview mode” to Yes, since a preview shows the answers.':
    'Für einen Test: Erlauben Sie in der Verwaltung der Versuche 1 Versuch. Schalten Sie unter „Darstellung“ die Vorschau ab, denn sie zeigt die Antworten.',
  'For practice: leave attempts unlimited, with the highest counting. A pupil who has seen the answers can then reach 100.':
    'Zum Üben: Lassen Sie die Versuche unbegrenzt, der beste zählt. Wer die Antworten gesehen hat, kann dann 100 erreichen.',
  'Save. To see which words were hard, open the activity’s Reports, and choose “Interactions report”. Download it, and drop the file on this page.':
    'Speichern Sie. Welche Wörter schwer waren, zeigt der „Interaktionsbericht“ unter den Berichten der Aktivität. Laden Sie ihn herunter und legen Sie die Datei auf dieser Seite ab.',
  'Through Google Sites. No automatic grade': 'Über Google Sites. Keine automatische Note',
  'Copy the game’s code with the button below.':
    'Kopieren Sie den Code des Spiels mit der Schaltfläche unten.',
  'At sites.google.com, open or make a site. Choose “Embed”, then “Embed code”. Paste, insert it, and drag the box to be large.':
    'Öffnen oder erstellen Sie auf sites.google.com eine Site. Wählen Sie „Einbetten“, dann „Code einbetten“. Fügen Sie ihn ein und ziehen Sie den Kasten groß.',
  'Press “Publish”. Under “Who can view my site”, choose your school or “Public”. Then copy the address with the link button.':
    'Drücken Sie „Veröffentlichen“. Wählen Sie unter „Wer darf meine Website sehen“ Ihre Schule oder „Öffentlich“. Kopieren Sie dann die Adresse mit der Link-Schaltfläche.',
  'For the next game, add a page to the same site, and publish again.':
    'Für das nächste Spiel fügen Sie derselben Site eine Seite hinzu und veröffentlichen erneut.',
  'In Classroom, create an assignment, and add that address as a link. Classroom cannot run a game itself, or take a grade from one.':
    'Erstellen Sie in Classroom eine Aufgabe und fügen Sie die Adresse als Link hinzu. Classroom kann weder ein Spiel ausführen noch dessen Note übernehmen.',
  'Pupils press “Copy result”, and paste it as a private comment. Paste those comments under “Results”, or use a form.':
    'Die Kinder drücken „Ergebnis kopieren“ und fügen es als privaten Kommentar ein. Fügen Sie diese Kommentare unter „Ergebnisse“ ein, oder nutzen Sie ein Formular.',
  'These steps were tested on an imitation of Google Sites, so try the game as a pupil. Google may refuse a game with many pictures. Scores are not kept there from one visit to the next.':
    'Diese Schritte wurden an einer Nachbildung von Google Sites getestet. Probieren Sie das Spiel aus Schülersicht. Google kann ein Spiel mit vielen Bildern ablehnen. Punkte bleiben dort nicht bis zum nächsten Besuch erhalten.',
  'As a file. No automatic grade': 'Als Datei. Keine automatische Note',
  'Download the file, and attach it to an assignment or a post.':
    'Laden Sie die Datei herunter und hängen Sie sie an eine Aufgabe oder einen Beitrag.',
  'Pupils download it, and open it in their browser. The preview in Teams may not run it, and Teams cannot take a grade from it.':
    'Die Kinder laden sie herunter und öffnen sie im Browser. Die Vorschau in Teams führt sie vielleicht nicht aus, und Teams kann keine Note übernehmen.',
  'On an iPad or a phone, a downloaded file may not run either. For those, choose “No web space” above, and post that link.':
    'Auf iPad oder Handy läuft eine heruntergeladene Datei vielleicht auch nicht. Wählen Sie dafür oben „Kein Webspace“ und teilen Sie diesen Link.',
  'Pupils press “Copy result”, and send it to you. Paste their messages under “Results”, or use a form.':
    'Die Kinder drücken „Ergebnis kopieren“ und schicken es Ihnen. Fügen Sie ihre Nachrichten unter „Ergebnisse“ ein, oder nutzen Sie ein Formular.',
  'These steps have not been tried there. Try the game as a pupil before you set it.':
    'Diese Schritte wurden dort nicht erprobt. Testen Sie das Spiel aus Schülersicht, bevor Sie es aufgeben.',
  'Canvas, with SCORM': 'Canvas, mit SCORM',
  'Open SCORM in your course’s menu, and upload the zip. If it is not there, choose “Canvas, without SCORM” above.':
    'Öffnen Sie SCORM im Kursmenü und laden Sie das Zip hoch. Fehlt der Eintrag, wählen Sie oben „Canvas, ohne SCORM“.',
  'Import it as a graded assignment.': 'Importieren Sie es als benotete Aufgabe.',
  'Canvas, without SCORM': 'Canvas, ohne SCORM',
  'Download the file, and upload it to your course’s Files.':
    'Laden Sie die Datei herunter und in die Dateien Ihres Kurses hoch.',
  'Add it to a module as a File. Pupils play it there, or download it and open it.':
    'Fügen Sie sie einem Modul als Datei hinzu. Die Kinder spielen dort oder laden sie herunter und öffnen sie.',
  'To show it inside a page, paste this in the HTML editor, with the numbers from the file’s address: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>':
    'Um es in einer Seite zu zeigen, fügen Sie dies im HTML-Editor ein, mit den Nummern aus der Adresse der Datei: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>',
  'Blackboard, Brightspace or another platform': 'Blackboard, Brightspace oder eine andere Plattform',
  'Add it to your course as a SCORM package (version 1.2), out of 100 points.':
    'Fügen Sie es Ihrem Kurs als SCORM-Paket (Version 1.2) mit 100 Punkten hinzu.',
  'A file': 'Eine Datei',
  'For a projector, a shared drive or email': 'Für Beamer, Netzlaufwerk oder E-Mail',
  'Download the file.': 'Laden Sie die Datei herunter.',
  'Double-click it to play. It needs no internet.':
    'Ein Doppelklick startet das Spiel. Es braucht kein Internet.',
  'No web space': 'Kein Webspace',
  'A link and a QR code, through Google Sites': 'Link und QR-Code, über Google Sites',
  'Share that address, or paste it below to get a QR code.':
    'Teilen Sie diese Adresse oder fügen Sie sie unten ein, um einen QR-Code zu erhalten.',
  'A link or QR code': 'Ein Link oder QR-Code',
  'Where your school hosts these games': 'Wenn Ihre Schule diese Spiele hostet',
  'Share the link, or show the QR code. The whole game is inside the link, so a changed game has a new link.':
    'Teilen Sie den Link oder zeigen Sie den QR-Code. Das ganze Spiel steckt im Link, ein geändertes Spiel hat also einen neuen.',
  'To put it inside a Canvas or Moodle page, paste the frame code in the HTML editor.':
    'Für eine Canvas- oder Moodle-Seite fügen Sie den Einbettungscode im HTML-Editor ein.',
  'My own website': 'Meine eigene Website',
  'A snippet of HTML': 'Ein HTML-Schnipsel',
  'Download each script and their licences, and put them on your site.':
    'Laden Sie jedes Skript und die Lizenzen herunter und legen Sie sie auf Ihre Website.',
  'Paste the snippet into your page. If your editor deletes it, use the div. The answers are readable in the page’s source.':
    'Fügen Sie den Schnipsel in Ihre Seite ein. Löscht Ihr Editor ihn, nehmen Sie das div. Die Antworten sind im Quelltext lesbar.',
  Practise: 'Üben',
  'Guess each word from its clue, letter by letter.':
    'Jedes Wort nach seinem Hinweis Buchstabe für Buchstabe raten.',
  'Scramble, guess, then spell each word, over many games.':
    'Jedes Wort ordnen, raten, dann schreiben, über viele Spiele.',
  'Hear each word, and type it once.': 'Jedes Wort hören und einmal tippen.',
  'Team quiz': 'Team-Quiz',
  'The wheel of fortune, on the projector.': 'Das Glücksrad, am Beamer.',
  'Spin the wheel': 'Am Rad drehen',
  'The wheel of fortune, for one player.': 'Das Glücksrad, für eine Person.',
  'A quick break': 'Eine kurze Pause',
  'Rock, paper, scissors. No words.': 'Schere, Stein, Papier. Ohne Wörter.',
  'Accents must be right (é is not e)': 'Akzente müssen stimmen (é ist nicht e)',
  'Words in one game': 'Wörter je Spiel',
  One: 'Eines',
  'Teams, separated by commas': 'Teams, durch Kommas getrennt',
  'None: one player': 'Keine: eine Person',
  'Turns for each puzzle': 'Züge je Rätsel',
  'Price of a vowel': 'Preis eines Vokals',
  Free: 'Gratis',
  'Solving pays, for each tile still shut': 'Lösungsprämie je verdecktem Feld',
  'Your own wheel': 'Ihr eigenes Rad',
  'Keep the order of my list': 'Reihenfolge meiner Liste behalten',
  Letters: 'Buchstaben',
  CAPITALS: 'GROSSBUCHSTABEN',
  'small letters': 'kleinbuchstaben',
  'As in my list': 'Wie in meiner Liste',
  'A wrong solution loses the puzzle': 'Eine falsche Lösung verliert das Rätsel',
  'Send a grade, although luck counts on the wheel': 'Eine Note senden, obwohl am Rad Glück mitspielt',
  Colours: 'Farben',
  Light: 'Hell',
  Dark: 'Dunkel',
  'As the pupil’s device': 'Wie das Gerät des Kindes',
  'Play sounds': 'Töne abspielen',
  All: 'Alle',
  'Misses allowed for each word': 'Erlaubte Fehler je Wort',
  'Half its letters': 'Die Hälfte seiner Buchstaben',
  'Hints for each word': 'Tipps je Wort',
  None: 'Keine',
  'Go on to the next word after a lost one': 'Nach einem verlorenen Wort zum nächsten gehen',
  'Spelling test: the letters must be typed in order':
    'Wortdiktat: Die Buchstaben werden der Reihe nach getippt',
  'In spelling, hide how long the word is': 'Beim Schreiben die Wortlänge verbergen',
  'Scramble: put the word’s own letters in order': 'Buchstabensalat: die Buchstaben des Wortes ordnen',
  'Learn: scramble, guess, then spell each word, over many games':
    'Lernen: jedes Wort ordnen, raten, dann schreiben, über viele Spiele',
  'Add a button that says the word aloud': 'Schaltfläche hinzufügen, die das Wort vorliest',
  Picture: 'Bild',
  'A bear with balloons': 'Ein Bär mit Luftballons',
  'A rocket among stars': 'Eine Rakete zwischen Sternen',
  'A garden with butterflies': 'Ein Garten mit Schmetterlingen',
  'Skip the opening menu': 'Startmenü überspringen',
  Pictures: 'Bilder',
  'Rock, paper, scissors': 'Schere, Stein, Papier',
  'Coal, water, sun': 'Kohle, Wasser, Sonne',
  'Best of how many throws': 'Über wie viele Runden',
  'The computer': 'Der Computer',
  'Chooses by chance': 'Wählt zufällig',
  'Learns the player’s habits, and explains': 'Lernt die Gewohnheiten des Kindes und erklärt sie',
  'The file of the category “{name}” was not found. Put {name}.txt beside the master list.':
    'Die Datei der Kategorie „{name}“ fehlt. Legen Sie {name}.txt neben die Hauptliste.',
  'Left out: the answer has no letter or digit to guess.':
    'Ausgelassen: Die Antwort hat weder Buchstaben noch Ziffern zum Raten.',
  'Left out: an answer can have at most 200 letters.':
    'Ausgelassen: Eine Antwort darf höchstens 200 Buchstaben haben.',
  'Left out: a clue can have at most 2,000 characters.':
    'Ausgelassen: Ein Hinweis darf höchstens 2.000 Zeichen haben.',
  'The picture was left out: give a web address or a data address.':
    'Das Bild wurde ausgelassen: Geben Sie eine Web- oder Datenadresse an.',
  'The recording was left out: give a web address or a data address.':
    'Die Aufnahme wurde ausgelassen: Geben Sie eine Web- oder Datenadresse an.',
  'Left out: it was taken for a title or a heading. To play it, move it among the words.':
    'Ausgelassen: Sie galt als Titel oder Überschrift. Zum Spielen setzen Sie sie zwischen die Wörter.',
  'This line is played, but may be a title. If it is, remove it.':
    'Diese Zeile wird gespielt, ist aber vielleicht ein Titel. Entfernen Sie sie in diesem Fall.',
  'A quote or a bracket has no partner, and is played as text. Close it, or remove it.':
    'Ein Anführungszeichen oder eine Klammer steht allein und wird als Text gespielt. Ergänzen Sie das Gegenstück oder entfernen Sie das Zeichen.',
  'This row has fewer columns than the others. Check its separators.':
    'Diese Zeile hat weniger Spalten als die anderen. Prüfen Sie ihre Trennzeichen.',
  'Left out: the question has no right answer that is a word or a number.':
    'Ausgelassen: Die Frage hat kein Wort und keine Zahl als richtige Antwort.',
  'Left out: this part does not seem to hold the words.':
    'Ausgelassen: Dieser Teil scheint die Wörter nicht zu enthalten.',
  'Some text is in a column that is not used. Put one answer on each line, or name the columns.':
    'Text steht in einer ungenutzten Spalte. Schreiben Sie eine Antwort je Zeile oder benennen Sie die Spalten.',
  'It is unclear where the columns are. Use one separator on every line, or name the columns.':
    'Die Spalten sind unklar. Nehmen Sie in jeder Zeile dasselbe Trennzeichen oder benennen Sie die Spalten.',
  'The answer runs over several lines. Check its cell, or its quotes.':
    'Die Antwort geht über mehrere Zeilen. Prüfen Sie ihre Zelle oder die Anführungszeichen.',
  'Some letters look garbled. Save the list as UTF-8, or give its language. For a list in a page, add <meta charset="utf-8">.':
    'Manche Buchstaben sind verstümmelt. Speichern Sie die Liste als UTF-8 oder geben Sie ihre Sprache an. Für eine Liste in einer Seite ergänzen Sie <meta charset="utf-8">.',
  'A cell shows an error in place of its value, and was taken as empty. Mend its formula.':
    'Eine Zelle zeigt einen Fehler statt ihres Werts und galt als leer. Korrigieren Sie ihre Formel.',
  'Pictures that were not used: {count}. Drop them into the builder as files.':
    'Nicht verwendete Bilder: {count}. Legen Sie sie als Dateien im Editor ab.',
  'Left out: this text is not part of a list. To play it, put it in the table.':
    'Ausgelassen: Dieser Text gehört zu keiner Liste. Zum Spielen tragen Sie ihn in die Tabelle ein.',
  'Left out: this part is of a kind that has no words to play.':
    'Ausgelassen: Diese Art Inhalt hat keine Wörter zum Spielen.',
  'If these lines name other files, give those files together with this one.':
    'Nennen diese Zeilen andere Dateien, legen Sie jene zusammen mit dieser ab.',
  'This workbook is damaged inside. Open it, and save it again as .xlsx or CSV.':
    'Diese Arbeitsmappe ist beschädigt. Öffnen Sie sie und speichern Sie sie erneut als .xlsx oder CSV.',
  'The cells are spread past the limit of 1,000 columns or five million cells. Copy the list to the top of a new sheet.':
    'Die Zellen reichen über die Grenze von 1.000 Spalten oder fünf Millionen Zellen. Kopieren Sie die Liste oben in ein neues Blatt.',
  'This is an old or password-protected Office file. Save it as .xlsx, .docx or CSV, without a password.':
    'Das ist eine alte oder passwortgeschützte Office-Datei. Speichern Sie sie ohne Passwort als .xlsx, .docx oder CSV.',
  'This file is cut short, as happens when a download stops early. Download or copy it again.':
    'Diese Datei ist unvollständig, etwa nach einem abgebrochenen Download. Laden oder kopieren Sie sie erneut.',
  'This file is damaged, or has a password. Save it again without one.':
    'Diese Datei ist beschädigt oder hat ein Passwort. Speichern Sie sie erneut ohne eines.',
  'This is not a workbook, a text document or an H5P file. From a zip, take the lists out. From slides, copy the words and paste them.':
    'Das ist keine Arbeitsmappe, kein Textdokument und keine H5P-Datei. Holen Sie die Listen aus dem Zip, oder kopieren Sie die Wörter aus den Folien.',
  'This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.':
    'Das ist ein Anki-Paket. Exportieren Sie den Stapel in Anki als Notizen im Textformat.',
  'This H5P file has no Fill in the Blanks, Flashcards or Crossword. Type or paste its words.':
    'Diese H5P-Datei enthält weder Fill in the Blanks noch Flashcards oder Crossword. Tippen Sie ihre Wörter ab oder fügen Sie sie ein.',
  'This XML file is not a Moodle glossary or quiz, or KVTML. Export it as one of those, or paste the words.':
    'Diese XML-Datei ist kein Moodle-Glossar oder -Test und kein KVTML. Exportieren Sie sie so oder fügen Sie die Wörter ein.',
  'This XML file is cut short. Export it again.':
    'Diese XML-Datei ist unvollständig. Exportieren Sie sie erneut.',
  'each line is one whole phrase': 'jede Zeile ist ein ganzer Ausdruck',
  '“{separator}” parts the columns': '„{separator}“ trennt die Spalten',
  '“{end}” ends an entry, and “{separator}” parts it':
    '„{end}“ beendet einen Eintrag, und „{separator}“ teilt ihn',
  'the first row names the columns': 'die erste Zeile benennt die Spalten',
  'the first row is a word': 'die erste Zeile ist ein Wort',
  'some lines are titles or categories': 'manche Zeilen sind Titel oder Kategorien',
  'no line is a title or a category': 'keine Zeile ist Titel oder Kategorie',
  'an indented line belongs to the one above it': 'eine eingerückte Zeile gehört zur Zeile darüber',
  'every bullet is a word': 'jeder Aufzählungspunkt ist ein Wort',
  'spaces part the words': 'Leerzeichen trennen die Wörter',
  'brackets hold the clue': 'in Klammern steht der Hinweis',
  'the lines are numbered': 'die Zeilen sind nummeriert',
  'the numbers belong to the words': 'die Zahlen gehören zu den Wörtern',
  'a clue runs on to the next line': 'ein Hinweis geht in der nächsten Zeile weiter',
  'a line with no clue is a word': 'eine Zeile ohne Hinweis ist ein Wort',
  'each row is one entry': 'jede Zeile ist ein Eintrag',
  'words and meanings are on alternate lines': 'Wörter und Bedeutungen wechseln zeilenweise',
  'each column is a category, named at its top': 'jede Spalte ist eine oben benannte Kategorie',
  'every cell is a word': 'jede Zelle ist ein Wort',
  'one row has the words, and the next their clues': 'eine Zeile hat die Wörter, die nächste ihre Hinweise',
  'each row is a category and its words': 'jede Zeile ist eine Kategorie mit ihren Wörtern',
  'a column that repeats is the category': 'eine Spalte mit Wiederholungen ist die Kategorie',
  'there is no category column': 'es gibt keine Kategoriespalte',
  'a category holds for the rows below it': 'eine Kategorie gilt für die Zeilen darunter',
  'a category holds for its own row': 'eine Kategorie gilt nur für ihre Zeile',
  'the next column is the clue': 'die nächste Spalte ist der Hinweis',
  'there are no clues': 'es gibt keine Hinweise',
  'the clue comes first': 'der Hinweis steht zuerst',
  'the word comes first': 'das Wort steht zuerst',
  'tags around a word are formatting': 'Tags um ein Wort sind Formatierung',
  'tags are part of the answer': 'Tags gehören zur Antwort',
  'brackets hold a note, and a slash another answer':
    'in Klammern steht eine Notiz, nach dem Schrägstrich eine weitere Antwort',
  'brackets and slashes are part of the answer': 'Klammern und Schrägstriche gehören zur Antwort',
  'the lines name the files beside this one': 'die Zeilen nennen die Dateien neben dieser',
  'the lines are words': 'die Zeilen sind Wörter',
  'the sheet “{sheet}” is not words': 'das Blatt „{sheet}“ enthält keine Wörter',
  'the sheet “{sheet}” is words': 'das Blatt „{sheet}“ enthält Wörter',
  'There is no game in this link. Ask for the whole link, or make one in the builder.':
    'In diesem Link ist kein Spiel. Bitten Sie um den ganzen Link oder erstellen Sie einen im Editor.',
  'This link was cut short or damaged. Ask for the whole link, and copy all of it.':
    'Dieser Link ist gekürzt oder beschädigt. Bitten Sie um den ganzen Link und kopieren Sie ihn vollständig.',
  'This game was made with a newer version. Open it with the player or builder that came with it.':
    'Dieses Spiel stammt aus einer neueren Version. Öffnen Sie es mit dem zugehörigen Player oder Editor.',
  'This browser is too old for that. Use Chrome or Edge 111, Firefox 125, Safari 16.4 or later.':
    'Dieser Browser ist dafür zu alt. Nehmen Sie Chrome oder Edge 111, Firefox 125, Safari 16.4 oder neuer.',
  'This game is larger than the limit of 5 MB. Split its list into smaller ones.':
    'Dieses Spiel ist größer als die Grenze von 5 MB. Teilen Sie seine Liste auf.',
  'This code was cut short, mistyped or edited. Ask the pupil to copy it again.':
    'Dieser Code wurde abgeschnitten, vertippt oder verändert. Bitten Sie das Kind, ihn erneut zu kopieren.',
  'This code is from a newer version of the games. Read it with the builder that made the game.':
    'Dieser Code stammt aus einer neueren Version der Spiele. Lesen Sie ihn mit dem Baukasten, der das Spiel erstellt hat.',
} satisfies Table;
