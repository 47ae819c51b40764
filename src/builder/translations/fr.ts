import type { Table } from '../../locales/translate';

/** French, model-translated. */
export default {
  Results: 'Résultats',
  '{name} is in your downloads.': '{name} est dans vos téléchargements.',
  'The pictures were made smaller, so that they fit in one game.':
    'Les images ont été réduites pour tenir dans un seul jeu.',
  '{name} is in your downloads. Unpack it to get a file for each activity.':
    '{name} est dans vos téléchargements. Décompressez-le pour avoir un fichier par activité.',
  '{name} is in your downloads. Keep it somewhere other than this computer.':
    '{name} est dans vos téléchargements. Gardez-le ailleurs que sur cet ordinateur.',
  'This is a new list, so it has its own scores. “{name}” is still in your library.':
    'C’est une nouvelle liste, avec ses propres scores. « {name} » reste dans votre bibliothèque.',
  '{title} (copy)': '{title} (copie)',
  'This new activity has the same options, and its own scores.':
    'Cette nouvelle activité a les mêmes options et ses propres scores.',
  '{title} (from the backup)': '{title} (de la sauvegarde)',
  'Files were dropped.': 'Des fichiers ont été déposés.',
  'Words to practise': 'Mots à revoir',
  'Undone: {label}': 'Annulé : {label}',
  'Done again: {label}': 'Rétabli : {label}',
  '{count} row was read.|{count} rows were read.': {
    one: '{count} ligne a été lue.',
    other: '{count} lignes ont été lues.',
  },
  'The list was replaced.': 'La liste a été remplacée.',
  '{count} list was updated.|{count} lists were updated.': {
    one: '{count} liste a été mise à jour.',
    other: '{count} listes ont été mises à jour.',
  },
  'Pupils get the changes when you hand the game out again.':
    'Les élèves auront les changements quand vous redistribuerez le jeu.',
  'That game is in your library already.': 'Ce jeu est déjà dans votre bibliothèque.',
  '{count} file was placed.|{count} files were placed.': {
    one: '{count} fichier a été placé.',
    other: '{count} fichiers ont été placés.',
  },
  '{count} file waits below the table.|{count} files wait below the table.': {
    one: '{count} fichier attend sous le tableau.',
    other: '{count} fichiers attendent sous le tableau.',
  },
  'Your library already has all that is in this backup.':
    'Votre bibliothèque contient déjà toute cette sauvegarde.',
  'This browser did not open the folder. Press “Choose a folder” instead.':
    'Ce navigateur n’a pas ouvert le dossier. Appuyez plutôt sur « Choisir un dossier ».',
  'Update {count} list|Update {count} lists': {
    one: 'Mettre à jour {count} liste',
    other: 'Mettre à jour {count} listes',
  },
  'Takes the corrections. Your own rows, your pictures and the scores stay.':
    'Reprend les corrections. Vos lignes, vos images et les scores restent.',
  'Make {count} new activity|Make {count} new activities': {
    one: 'Créer {count} nouvelle activité',
    other: 'Créer {count} nouvelles activités',
  },
  'One for each file, with the options that you have now.': 'Une par fichier, avec vos options actuelles.',
  'One for each category in each file.': 'Une par catégorie de chaque fichier.',
  'Add to this list': 'Ajouter à cette liste',
  'Make one list': 'Créer une seule liste',
  'Each file becomes a category.': 'Chaque fichier devient une catégorie.',
  'The words go at the end.': 'Les mots vont à la fin.',
  'Replace this list': 'Remplacer cette liste',
  'Only the file’s words stay.': 'Seuls les mots du fichier restent.',
  'What should become of these {number} lists?': 'Que faire de ces {number} listes ?',
  'What should become of “{name}”?': 'Que faire du fichier « {name} » ?',
  'There is no file in what you dropped.': 'Il n’y a aucun fichier dans ce que vous avez déposé.',
  '{count} activity is damaged or from a newer version, and cannot be opened here.|{count} activities are damaged or from a newer version, and cannot be opened here.':
    {
      one: '{count} activité est abîmée ou vient d’une version plus récente, et ne peut pas s’ouvrir ici.',
      other:
        '{count} activités sont abîmées ou viennent d’une version plus récente, et ne peuvent pas s’ouvrir ici.',
    },
  'The title was changed.': 'Le titre a été modifié.',
  'The group was changed.': 'Le groupe a été modifié.',
  'The destination was changed.': 'La destination a été modifiée.',
  'The options were changed.': 'Les options ont été modifiées.',
  'The class list was changed.': 'La liste de la classe a été modifiée.',
  'The address was changed.': 'L’adresse a été modifiée.',
  '{name} does not fit: a game holds 5 MB. It waits below the table. Split the list to make room.':
    '{name} ne tient pas : un jeu contient 5 Mo. Il attend sous le tableau. Divisez la liste pour faire de la place.',
  'The file was placed.': 'Le fichier a été placé.',
  'Your earlier words were replaced. To keep both lists, undo, and press “New like this”.':
    'Vos mots précédents ont été remplacés. Pour garder les deux listes, annulez, puis appuyez sur « Nouvelle sur ce modèle ».',
  'The pasted list was changed.': 'La liste collée a été modifiée.',
  'The list was read in another way.': 'La liste a été lue autrement.',
  'Those words were removed.': 'Ces mots ont été retirés.',
  'Row {number} was changed.': 'La ligne {number} a été modifiée.',
  'The pasted lines became rows.': 'Le texte collé a été réparti en lignes.',
  'A row was added.': 'Une ligne a été ajoutée.',
  'Row {number} was removed.': 'La ligne {number} a été retirée.',
  'The picture was removed.': 'L’image a été retirée.',
  'The recording was removed.': 'L’enregistrement a été retiré.',
  'The files became rows. Check their words.': 'Les fichiers sont devenus des lignes. Vérifiez leurs mots.',
  '{count} file was removed.|{count} files were removed.': {
    one: '{count} fichier a été retiré.',
    other: '{count} fichiers ont été retirés.',
  },
  'Words and clues were swapped.': 'Les mots et les indices ont été échangés.',
  'The list was cleared.': 'La liste a été vidée.',
  'Something is hidden here, and was left out.': 'Un contenu est masqué ici, et a été ignoré.',
  '{name}: {text}': '{name} : {text}',
  'Make a game': 'Créer un jeu',
  Preview: 'Aperçu',
  'This backup is cut short or damaged. Download or copy it again.':
    'Cette sauvegarde est tronquée ou abîmée. Téléchargez-la ou copiez-la de nouveau.',
  'This backup was made with a newer version. Open it with the builder that made it.':
    'Cette sauvegarde vient d’une version plus récente. Ouvrez-la avec l’éditeur qui l’a créée.',
  '{count} copy was made, with its own scores.|{count} copies were made, with their own scores.': {
    one: '{count} copie a été créée, avec ses propres scores.',
    other: '{count} copies ont été créées, avec leurs propres scores.',
  },
  '{text} The whole list is in the bin.': '{text} La liste entière est dans la corbeille.',
  '{count} activity is now in the bin.|{count} activities are now in the bin.': {
    one: '{count} activité est dans la corbeille.',
    other: '{count} activités sont dans la corbeille.',
  },
  '{count} activity was deleted for good.|{count} activities were deleted for good.': {
    one: '{count} activité a été supprimée définitivement.',
    other: '{count} activités ont été supprimées définitivement.',
  },
  '{count} activity was added to your library.|{count} activities were added to your library.': {
    one: '{count} activité a été ajoutée à votre bibliothèque.',
    other: '{count} activités ont été ajoutées à votre bibliothèque.',
  },
  '{count} activity was restored.|{count} activities were restored.': {
    one: '{count} activité a été restaurée.',
    other: '{count} activités ont été restaurées.',
  },
  Untitled: 'Sans titre',
  'The microphone could not be used. Allow it in your browser, or drop a sound file.':
    'Le micro n’a pas pu être utilisé. Autorisez-le dans votre navigateur, ou déposez un fichier son.',
  'This cannot be read as a picture. Save it as PNG or JPEG.':
    'Ce fichier ne se lit pas comme une image. Enregistrez-le en PNG ou JPEG.',
  'This cannot be read as a recording. Save it as MP3.':
    'Ce fichier ne se lit pas comme un son. Enregistrez-le en MP3.',
  'A recording can last {most} seconds at most. Trim it to the word.':
    'Un enregistrement dure {most} secondes au plus. Ne gardez que le mot.',
  'Nothing can be heard in this recording. Check the microphone.':
    'On n’entend rien dans cet enregistrement. Vérifiez le micro.',
  'Correct the option that is marked in step 2.': 'Corrigez l’option signalée à l’étape 2.',
  'Many of these words have letters from another language. Check “Language of the words”.':
    'Beaucoup de ces mots ont des lettres d’une autre langue. Vérifiez « Langue des mots ».',
  'A link cannot carry pictures or recordings, so it has only the text clues. The file and the zip keep them.':
    'Un lien ne peut porter ni images ni enregistrements : il n’a que les indices écrits. Le fichier et le zip les gardent.',
  'Google Sites forgets the stars that a pupil has won when the page closes. Choose “Practise” instead.':
    'Google Sites oublie les étoiles gagnées dès que la page se ferme. Choisissez plutôt « S’entraîner ».',
  'The form’s link cannot be used, so pupils will get no “Hand in” button.':
    'Le lien du formulaire est inutilisable : les élèves n’auront pas de bouton « Rendre ».',
  '{count} row is left out. The table says why.|{count} rows are left out. The table says why.': {
    one: '{count} ligne est ignorée. Le tableau dit pourquoi.',
    other: '{count} lignes sont ignorées. Le tableau dit pourquoi.',
  },
  'Pupils will not get these files until you drop them on this page: {names}':
    'Les élèves n’auront pas ces fichiers tant que vous ne les déposez pas sur cette page : {names}',
  '{count} file is not in the game yet. Place it below the table.|{count} files are not in the game yet. Place them below the table.':
    {
      one: '{count} fichier n’est pas encore dans le jeu. Placez-le sous le tableau.',
      other: '{count} fichiers ne sont pas encore dans le jeu. Placez-les sous le tableau.',
    },
  'Give each picture a text clue too, for pupils who cannot see it.':
    'Donnez aussi un indice écrit à chaque image, pour les élèves qui ne la voient pas.',
  Name: 'Prénom',
  Date: 'Date',
  'QR code of the link': 'Code QR du lien',
  'Scan to play': 'Scanne pour jouer',
  'Write the missing letters.': 'Écris les lettres qui manquent.',
  'Answer key': 'Corrigé',
  'Spelling test': 'Dictée de mots',
  'Look at each word, say it, cover it, write it, and check it.':
    'Regarde chaque mot, dis-le, cache-le, écris-le, puis vérifie.',
  'The names were merged.': 'Les noms ont été fusionnés.',
  'The names were parted.': 'Les noms ont été séparés.',
  '{count} result was deleted.|{count} results were deleted.': {
    one: '{count} résultat a été supprimé.',
    other: '{count} résultats ont été supprimés.',
  },
  '{count} result was added.|{count} results were added.': {
    one: '{count} résultat a été ajouté.',
    other: '{count} résultats ont été ajoutés.',
  },
  'No name': 'Sans nom',
  Pupils: 'Élèves',
  Attempts: 'Tentatives',
  Words: 'Mots',
  Word: 'Mot',
  Missed: 'Manqué',
  'Right after a wrong spelling or a hint': 'Juste après une faute d’orthographe ou un coup de pouce',
  Misspellings: 'Fautes',
  Attempt: 'Tentative',
  'Give the whole address, starting with https://.': 'Donnez l’adresse entière, commençant par https://.',
  'No answer in this link is the word “code”. Type that word as the answer that is to hold the code, and copy the link again.':
    'Aucune réponse de ce lien n’est le mot « code ». Tapez-le comme réponse à la question qui recevra le code, et recopiez le lien.',
  'This is not a pre-filled link. Follow the steps above: the form’s ordinary link cannot be filled in.':
    'Ce n’est pas un lien prérempli. Suivez les étapes ci-dessus : le lien ordinaire du formulaire ne peut pas être rempli.',
  'There is no result code or Moodle report in this. A code starts with CGR1.':
    'Il n’y a là ni code de résultat ni rapport Moodle. Un code commence par CGR1.',
  'No activity in your library has this report’s words. Drop the game’s zip here, and then the report again.':
    'Aucune activité de votre bibliothèque n’a les mots de ce rapport. Déposez ici le zip du jeu, puis de nouveau le rapport.',
  'Nobody has played yet in this report.': 'Personne n’a encore joué dans ce rapport.',
  'This report has no responses. In Moodle, tick “Summary of responses”, and download it again.':
    'Ce rapport n’a pas de réponses. Dans Moodle, cochez « Résumé des réponses », et téléchargez-le de nouveau.',
  'Where is it going?': 'Où le publier ?',
  'Add your words': 'Ajoutez vos mots',
  Title: 'Titre',
  'Rivers, week 3': 'Les fleuves, semaine 3',
  'This game needs no words. Any that you added are kept.':
    'Ce jeu n’a pas besoin de mots. Ceux que vous avez ajoutés sont gardés.',
  'What is it for?': 'À quoi sert-il ?',
  'Try it': 'Essayez-le',
  'Sample words, until you add yours.': 'Mots d’exemple, en attendant les vôtres.',
  'No score is recorded.': 'Aucun score n’est gardé.',
  'Test pupil': 'Élève test',
  'Pupils hand in at {name}': 'Les élèves rendent leur résultat sur {name}',
  'Collect the results with a form': 'Recueillir les résultats avec un formulaire',
  'In Google Forms or Microsoft Forms, make a form with one question for a short text, such as “Result code”. One form serves all your games.':
    'Dans Google Forms ou Microsoft Forms, créez un formulaire avec une question à réponse courte, comme « Code du résultat ». Un seul formulaire sert à tous vos jeux.',
  'In the form’s ⋮ or … menu, choose “Pre-fill form” or “Get pre-filled URL”. Type the word “code” as the answer, and copy the link.':
    'Dans le menu ⋮ ou … du formulaire, choisissez l’option de préremplissage. Tapez le mot « code » comme réponse, et copiez le lien.',
  'If you like, add questions for the name and the score, and answer them with “name” and “percent”.':
    'Si vous voulez, ajoutez des questions pour le nom et le score, et répondez-y par « nom » et « pourcentage ».',
  'Paste the link here, before you hand the game out. Later, download the form’s responses, and drop them on this page.':
    'Collez le lien ici avant de distribuer le jeu. Plus tard, téléchargez les réponses du formulaire, et déposez-les sur cette page.',
  'The form’s pre-filled link': 'Le lien prérempli du formulaire',
  'Try the form': 'Essayer le formulaire',
  'It should open with a code filled in. Pupils get the same from “Hand in”, and then submit the form.':
    'Il doit s’ouvrir avec un code déjà rempli. Les élèves voient la même chose avec « Rendre », puis envoient le formulaire.',
  '{count} word|{count} words': { one: '{count} mot', other: '{count} mots' },
  '{count} result|{count} results': { one: '{count} résultat', other: '{count} résultats' },
  'Select {name}': 'Sélectionner {name}',
  '{count} row needs a look|{count} rows need a look': {
    one: '{count} ligne à vérifier',
    other: '{count} lignes à vérifier',
  },
  Restore: 'Restaurer',
  'Delete for good': 'Supprimer définitivement',
  Rename: 'Renommer',
  'New like this': 'Nouvelle sur ce modèle',
  Duplicate: 'Dupliquer',
  Delete: 'Supprimer',
  'Keep your library safe': 'Protégez votre bibliothèque',
  'Your library is in this browser alone. Clearing the browser’s data deletes it, and a private window forgets it. Safari also deletes it after seven days of use without a visit to this page.':
    'Votre bibliothèque n’existe que dans ce navigateur. Effacer ses données la supprime, et une fenêtre privée l’oublie. Safari la supprime aussi après sept jours d’utilisation sans visite de cette page.',
  'Do not move or rename this file: some browsers tie the library to its place.':
    'Ne déplacez ni ne renommez ce fichier : certains navigateurs lient la bibliothèque à son emplacement.',
  'Save a backup': 'Faire une sauvegarde',
  'Restore a backup': 'Restaurer une sauvegarde',
  'Your last backup was on {date}.': 'Votre dernière sauvegarde date du {date}.',
  'You have saved no backup yet.': 'Vous n’avez pas encore fait de sauvegarde.',
  'Restoring adds to your library, and overwrites nothing.':
    'La restauration complète votre bibliothèque et n’écrase rien.',
  'Nothing matches your search.': 'Rien ne correspond à votre recherche.',
  'The bin is empty.': 'La corbeille est vide.',
  'Your library is empty. Press “New”, or drop your lists here: each file can become an activity.':
    'Votre bibliothèque est vide. Appuyez sur « Nouvelle », ou déposez vos listes ici : chaque fichier peut devenir une activité.',
  'The bin': 'La corbeille',
  'Your activities': 'Vos activités',
  'Search titles, groups and words': 'Chercher un titre, un groupe ou un mot',
  'Add files': 'Ajouter des fichiers',
  'Back to the library': 'Retour à la bibliothèque',
  'Bin ({number})': 'Corbeille ({number})',
  'Select all': 'Tout sélectionner',
  'The player picks a category': 'L’élève choisit une catégorie',
  'All words, mixed': 'Tous les mots, mélangés',
  'All words': 'Tous les mots',
  'Which words are played': 'Mots à jouer',
  'Only {name}': 'Seulement {name}',
  'This takes {takes}.': 'Valeur attendue : {takes}.',
  'Language of the words': 'Langue des mots',
  'Another language': 'Une autre langue',
  'Language of the buttons': 'Langue des boutons',
  'More options': 'Plus d’options',
  'The text is selected. Press Ctrl+C or ⌘C to copy it.':
    'Le texte est sélectionné. Appuyez sur Ctrl+C ou ⌘C pour le copier.',
  'The browser did not allow copying. Download the file, open it in a text editor, and copy all of it.':
    'Le navigateur a refusé la copie. Téléchargez le fichier, ouvrez-le dans un éditeur de texte et copiez tout.',
  'Copied.': 'Copié.',
  Copy: 'Copier',
  'Copy: {label}': 'Copier : {label}',
  'Download the SCORM zip': 'Télécharger le zip SCORM',
  'Download the HTML file': 'Télécharger le fichier HTML',
  'This link is too long for a QR code that a class can scan. Use fewer words or shorter clues, or share the link itself.':
    'Ce lien est trop long pour un code QR qu’une classe puisse scanner. Mettez moins de mots ou des indices plus courts, ou partagez le lien.',
  'Show the QR code': 'Afficher le code QR',
  'Download the QR code': 'Télécharger le code QR',
  Close: 'Fermer',
  'Copy the game’s code': 'Copier le code du jeu',
  'The published address, for a QR code': 'L’adresse publiée, pour un code QR',
  'A link needs the file play.html on a web site. If your school has put it on one, give its address below. If not, there is a way that needs no site of your own.':
    'Un lien demande que le fichier play.html soit sur un site web. Si votre école l’y a mis, donnez son adresse ci-dessous. Sinon, il existe un moyen sans site à vous.',
  'I have no web space': 'Je n’ai pas d’hébergement',
  'Where is play.html hosted?': 'Où play.html est-il hébergé ?',
  'Beside this page': 'À côté de cette page',
  'Open the link before you share it.': 'Ouvrez le lien avant de le partager.',
  'It works only if play.html, from the folder that this builder came in, is really at that address. Google Drive and OneDrive cannot host it.':
    'Il ne marche que si play.html, du dossier de cet éditeur, se trouve bien à cette adresse. Google Drive et OneDrive ne peuvent pas l’héberger.',
  Link: 'Lien',
  'This link is long, and some mail and chat programs would cut it. Open it once after sending it.':
    'Ce lien est long, et certaines messageries le couperaient. Ouvrez-le une fois après l’envoi.',
  'Frame code': 'Code du cadre',
  'The folder that will hold the scripts': 'Le dossier qui contiendra les scripts',
  'Beside the page': 'À côté de la page',
  'Download {name}': 'Télécharger {name}',
  Snippet: 'Extrait',
  'Snippet as a div': 'Extrait en div',
  'Your lists are kept in this browser. Nothing that you type here leaves this computer.':
    'Vos listes restent dans ce navigateur. Rien de ce que vous tapez ici ne quitte cet ordinateur.',
  'This page in': 'Cette page en',
  'Library ({number})': 'Bibliothèque ({number})',
  Edit: 'Modifier',
  'On paper': 'Sur papier',
  New: 'Créer',
  Undo: 'Annuler',
  Redo: 'Rétablir',
  'This browser gives the builder no storage, so your work will be gone when you close this tab. Use another browser, or save a backup before you leave.':
    'Ce navigateur ne donne aucun stockage à l’éditeur : votre travail disparaîtra à la fermeture de cet onglet. Changez de navigateur, ou faites une sauvegarde avant de partir.',
  'This seems to be a private window, so your work will be gone when you close it. Use an ordinary window, or save a backup before you leave.':
    'Cette fenêtre semble privée : votre travail disparaîtra à sa fermeture. Utilisez une fenêtre normale, ou faites une sauvegarde avant de partir.',
  'Your latest changes could not be saved: the browser’s storage is full or blocked. They stay here while this tab is open. Save a backup now.':
    'Vos dernières modifications n’ont pas pu être enregistrées : le stockage du navigateur est plein ou bloqué. Elles restent ici tant que l’onglet est ouvert. Faites une sauvegarde maintenant.',
  'It is left as it is, and goes into your backups.':
    'Ces données restent intactes et vont dans vos sauvegardes.',
  'Working…': 'En cours…',
  'There is {count} more note like these.|There are {count} more notes like these.': {
    one: 'Il y a {count} autre remarque de ce genre.',
    other: 'Il y a {count} autres remarques de ce genre.',
  },
  Cancel: 'Abandonner',
  'Worksheet: clues with blanks': 'Fiche : indices et mots à trous',
  'Spelling test sheet': 'Feuille de dictée',
  'Word list for home': 'Liste de mots pour la maison',
  'Cards to cut out': 'Cartes à découper',
  'The game’s own link': 'Le lien du jeu',
  'Only the first {most} words are printed.': 'Seuls les {most} premiers mots sont imprimés.',
  'Add at least one word in step 1.': 'Ajoutez au moins un mot à l’étape 1.',
  Print: 'Imprimer',
  'The sheets fit A4 and Letter, and are in the language of the game’s buttons. To keep them, choose “Save as PDF” as the printer.':
    'Les feuilles conviennent aux formats A4 et Lettre, et sont dans la langue des boutons du jeu. Pour les garder, choisissez « Enregistrer au format PDF » comme imprimante.',
  'Is “{name}” the same pupil as “{other}”?': '« {name} » et « {other} » sont-ils le même élève ?',
  Merge: 'Fusionner',
  'Merge all of these': 'Tout fusionner',
  'Who is missing': 'Qui manque',
  'No result yet ({number}):': 'Pas encore de résultat ({number}) :',
  'Everyone has a result.': 'Tout le monde a un résultat.',
  'Not on the class list:': 'Hors de la liste de la classe :',
  'Two pupils are called {name}, so their results would be mixed. Add an initial here, and press a name in the table to move an attempt.':
    'Deux élèves s’appellent {name} : leurs résultats seraient mélangés. Ajoutez ici une initiale, et appuyez sur un nom du tableau pour déplacer une tentative.',
  'Paste your class list, one name on each line': 'Collez la liste de votre classe, un nom par ligne',
  'Use the class of “{name}”': 'Reprendre la classe de « {name} »',
  'Hardest words': 'Les mots les plus difficiles',
  'No word gave any trouble.': 'Aucun mot n’a posé de problème.',
  '{missed} of {played} missed it': 'Manqué par {missed} sur {played}',
  'Make an activity of the {count} missed word|Make an activity of the {count} most missed words': {
    one: 'Créer une activité avec {count} mot souvent manqué',
    other: 'Créer une activité avec les {count} mots les plus manqués',
  },
  'Show fewer': 'Afficher moins',
  'Show all': 'Tout afficher',
  '{count} code is of an activity that is not in your library. Drop that game’s file or your backup here, and it will be counted.|{count} codes are of an activity that is not in your library. Drop that game’s file or your backup here, and they will be counted.':
    {
      one: '{count} code vient d’une activité absente de votre bibliothèque. Déposez ici le fichier de ce jeu ou votre sauvegarde, et il sera compté.',
      other:
        '{count} codes viennent d’une activité absente de votre bibliothèque. Déposez ici le fichier de ce jeu ou votre sauvegarde, et ils seront comptés.',
    },
  'Count the {number} with the same words here': 'Compter ici ceux qui ont les mêmes mots ({number})',
  'Some of these belong to an activity in the bin.': 'Certains appartiennent à une activité de la corbeille.',
  '{count} result was here already.|{count} results were here already.': {
    one: '{count} résultat était déjà là.',
    other: '{count} résultats étaient déjà là.',
  },
  '{count} result that you deleted was left out.|{count} results that you deleted were left out.': {
    one: '{count} résultat que vous aviez supprimé a été ignoré.',
    other: '{count} résultats que vous aviez supprimés ont été ignorés.',
  },
  'Not counted:': 'Non compté :',
  'Line {line}': 'Ligne {line}',
  'Paste anything with result codes in it': 'Collez n’importe quel texte contenant des codes de résultat',
  Add: 'Ajouter',
  'Choose files': 'Choisir des fichiers',
  'Or drop them on this page: a form’s responses, e-mails, a classroom computer’s Results.txt, or Moodle’s Interactions report.':
    'Ou déposez-les sur cette page : réponses d’un formulaire, e-mails, Results.txt d’un ordinateur de la classe, ou rapport d’interactions de Moodle.',
  Counted: 'Comptée',
  'Make an activity of the {count} missed word|Make an activity of the {count} missed words': {
    one: 'Créer une activité avec {count} mot manqué',
    other: 'Créer une activité avec les {count} mots manqués',
  },
  'This is the same pupil as': 'C’est le même élève que',
  'Every attempt': 'Toutes les tentatives',
  'Only attempt {number}': 'Seulement la tentative {number}',
  '“{name}” is someone else': '« {name} » est quelqu’un d’autre',
  '{count} pupil|{count} pupils': { one: '{count} élève', other: '{count} élèves' },
  'Average {percent}': 'Moyenne : {percent}',
  'The attempt that counts': 'La tentative qui compte',
  'The first': 'La première',
  'The best': 'La meilleure',
  'The latest': 'La dernière',
  'Export a spreadsheet': 'Exporter un tableur',
  '{count} result is of a version of this list that is not in your library, so only its score is shown. Drop that version’s file or backup here.|{count} results are of a version of this list that is not in your library, so only their scores are shown. Drop that version’s file or backup here.':
    {
      one: '{count} résultat vient d’une version de cette liste absente de votre bibliothèque : seul son score est affiché. Déposez ici le fichier ou la sauvegarde de cette version.',
      other:
        '{count} résultats viennent d’une version de cette liste absente de votre bibliothèque : seuls leurs scores sont affichés. Déposez ici le fichier ou la sauvegarde de cette version.',
    },
  'No results yet': 'Pas encore de résultats',
  'Each finished game gives the pupil a result code. They can press “Copy result” and send it to you, or hand it in through a form that you set up in step 3.':
    'Chaque partie terminée donne à l’élève un code de résultat. Il peut appuyer sur « Copier le résultat » et vous l’envoyer, ou le rendre par un formulaire que vous préparez à l’étape 3.',
  'On a shared computer, press the cup in the game, and save its result codes.':
    'Sur un ordinateur partagé, appuyez sur la coupe dans le jeu, et enregistrez ses codes.',
  'Results are reported by the pupils’ own browsers, and can be forged. They stay in this browser, and go into your backups.':
    'Les résultats sont déclarés par le navigateur de chaque élève, et peuvent être falsifiés. Ils restent dans ce navigateur, et vont dans vos sauvegardes.',
  'Delete these results and names': 'Supprimer ces résultats et ces noms',
  Right: 'Juste',
  Score: 'Score',
  'Empty: not played': 'Vide : pas joué',
  'This table is too large to show whole. The spreadsheet has all of it.':
    'Ce tableau est trop grand pour être affiché en entier. Le tableur contient tout.',
  'They differ': 'Valeurs différentes',
  Group: 'Groupe',
  'Year 4, spring': 'CM1, printemps',
  '{count} activity is selected|{count} activities are selected': {
    one: '{count} activité sélectionnée',
    other: '{count} activités sélectionnées',
  },
  'Several at once': 'Plusieurs à la fois',
  'Tick activities to download, group or change them together.':
    'Cochez des activités pour les télécharger, les grouper ou les modifier ensemble.',
  Download: 'Télécharger',
  'Make an activity of each category': 'Créer une activité par catégorie',
  'The word': 'Le mot',
  'Its clue': 'Son indice',
  'Its category': 'Sa catégorie',
  'A picture': 'Une image',
  'Other right answers': 'D’autres bonnes réponses',
  'A note beside the word': 'Une note à côté du mot',
  'A recording': 'Un enregistrement',
  'Nothing to use': 'Rien d’utile',
  'Read as: {taken}. Or:': 'Lecture retenue : {taken}. Ou bien :',
  'The hidden parts of the file were read too, so pupils may see them.':
    'Les parties masquées du fichier ont aussi été lues : les élèves peuvent les voir.',
  'The file has hidden parts, which were not read.':
    'Le fichier a des parties masquées, qui n’ont pas été lues.',
  'Leave the hidden parts out': 'Ignorer les parties masquées',
  'Read the hidden parts too': 'Lire aussi les parties masquées',
  'Column {number} holds': 'La colonne {number} contient',
  Separator: 'Séparateur',
  'a tab': 'une tabulation',
  nothing: 'aucun',
  'Look for columns again': 'Chercher de nouveau des colonnes',
  'No columns: each line is one whole phrase': 'Pas de colonnes : chaque ligne est une phrase entière',
  'Pasted words': 'Mots collés',
  Change: 'Changer',
  'Remove these words': 'Retirer ces mots',
  'The file was read as {encoding}. If letters look wrong, choose the language of the words in step 2.':
    'Le fichier a été lu en {encoding}. Si des lettres sont fausses, choisissez la langue des mots à l’étape 2.',
  'Choose its word…': 'Choisir son mot…',
  'A new row': 'Une nouvelle ligne',
  'Play {name}': 'Écouter {name}',
  'Remove {name}': 'Retirer {name}',
  '{count} file waits for its word|{count} files wait for their words': {
    one: '{count} fichier attend son mot',
    other: '{count} fichiers attendent leur mot',
  },
  'Add a word with the same name, and the file joins it by itself.':
    'Ajoutez un mot du même nom, et le fichier le rejoint tout seul.',
  'Use their names as words': 'Prendre leurs noms comme mots',
  'Remove them all': 'Tout retirer',
  '{label}, row {number}': '{label}, ligne {number}',
  'Add a picture to row {number}': 'Ajouter une image à la ligne {number}',
  'Remove the picture of row {number}': 'Retirer l’image de la ligne {number}',
  'Stop recording': 'Arrêter l’enregistrement',
  'Play the recording of row {number}': 'Écouter l’enregistrement de la ligne {number}',
  'Record your voice for row {number}': 'Enregistrer votre voix pour la ligne {number}',
  'Also right': 'Aussi accepté',
  'Note beside it': 'Note à côté',
  'Remove the recording': 'Retirer l’enregistrement',
  'Add a sound file': 'Ajouter un fichier son',
  'Add a sound file to row {number}': 'Ajouter un fichier son à la ligne {number}',
  'Remove row {number}': 'Retirer la ligne {number}',
  Clue: 'Indice',
  Category: 'Catégorie',
  '{megabytes} of 5 MB': '{megabytes} sur 5 Mo',
  Previous: 'Précédente',
  Page: 'Page',
  Next: 'Suivante',
  'Add a word': 'Ajouter un mot',
  'Categories, other answers and notes': 'Catégories, autres réponses et notes',
  'Swap words and clues': 'Échanger mots et indices',
  'Clear the list': 'Vider la liste',
  '{count} word ready to play|{count} words ready to play': {
    one: '{count} mot prêt à jouer',
    other: '{count} mots prêts à jouer',
  },
  'Show all rows': 'Afficher toutes les lignes',
  'Show the {count} row that needs a look|Show the {count} rows that need a look': {
    one: 'Afficher {count} ligne à vérifier',
    other: 'Afficher les {count} lignes à vérifier',
  },
  'Your words': 'Vos mots',
  'Picture, voice': 'Image, voix',
  'Paste more words, one on each line': 'Collez d’autres mots, un par ligne',
  'Paste your list, one word or phrase on each line': 'Collez votre liste, un mot ou une phrase par ligne',
  'delta - where a river meets the sea': 'delta - là où un fleuve rejoint la mer',
  'source - where a river starts': 'source - là où naît un fleuve',
  'Choose a folder': 'Choisir un dossier',
  'Or drop them on this page: Word, Excel, LibreOffice, CSV, text, Anki, Quizlet, a quiz, H5P, pictures, sounds, or a game made here.':
    'Ou déposez-les sur cette page : Word, Excel, LibreOffice, CSV, texte, Anki, Quizlet, un quiz, H5P, images, sons, ou un jeu créé ici.',
  'Read that way, the list has no “{name}”, so your words stay as they were.':
    'Lue ainsi, la liste n’a pas de « {name} ». Vos mots restent donc tels qu’ils étaient.',
  'The library no longer has this file. Drop it again.':
    'La bibliothèque n’a plus ce fichier. Déposez-le de nouveau.',
  'The file {name} is missing. Drop it on this page.': 'Le fichier {name} manque. Déposez-le sur cette page.',
  'This recording may not play in Safari. Record it again, or drop its file again.':
    'Cet enregistrement risque de ne pas marcher dans Safari. Refaites-le, ou redéposez son fichier.',
  'Left out: it repeats row {first}.': 'Ignorée : elle répète la ligne {first}.',
  'The platform will show this game as completed, with no grade, since luck counts in it.':
    'La plateforme indiquera ce jeu comme terminé, sans note, car la chance y compte.',
  'On a device with no voice for this language, a word with no clue, picture or recording is shown before it is typed. Record your voice to be sure.':
    'Sur un appareil sans voix pour cette langue, un mot sans indice, image ni enregistrement est montré avant d’être tapé. Enregistrez votre voix pour l’éviter.',
  '{count} word has no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.|{count} words have no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.':
    {
      one: '{count} mot n’a pas d’indice : le score tiendrait surtout à la chance. Ajoutez des indices, ou faites entendre les mots.',
      other:
        '{count} mots n’ont pas d’indice : le score tiendrait surtout à la chance. Ajoutez des indices, ou faites entendre les mots.',
    },
  'Say each word aloud': 'Dire chaque mot à voix haute',
  'Make it a spelling test': 'En faire une dictée',
  'Your words have accents, but this spelling test accepts them without.':
    'Vos mots ont des accents, mais cette dictée les accepte sans.',
  'Accents must be right': 'Exiger les accents',
  Learn: 'Apprendre',
  Scramble: 'Lettres mêlées',
  'Several ways to play are ticked. Pupils will get “{name}”.':
    'Plusieurs façons de jouer sont cochées. Les élèves auront « {name} ».',
  'Play “{name}” instead': 'Choisir plutôt « {name} »',
  'On a platform, only the first {most} words are learned and graded.':
    'Sur une plateforme, seuls les {most} premiers mots sont appris et notés.',
  'Pupils would each pick a category, and be graded on different words. That makes their grades unequal.':
    'Chaque élève choisirait une catégorie et serait noté sur d’autres mots. Les notes seraient inégales.',
  'Mix all the words': 'Mélanger tous les mots',
  'One lost word ends this game, and the words after it count as missed.':
    'Un mot perdu termine ce jeu, et les suivants comptent comme manqués.',
  'Go on after a lost word': 'Continuer après un mot perdu',
  'Red, Blue': 'Rouge, Bleu',
  'The platform will show this game as completed, with no grade, since teams play it.':
    'La plateforme indiquera ce jeu comme terminé, sans note, car il se joue en équipes.',
  'Send a grade anyway': 'Envoyer quand même une note',
  'Give the web address of play.html, starting with https://. A file on a disk opens for nobody else.':
    'Donnez l’adresse web de play.html, commençant par https://. Un fichier sur un disque ne s’ouvre pour personne d’autre.',
  'This game is too large for a link, which holds 2,000,000 characters. Use the HTML file or the zip.':
    'Ce jeu est trop gros pour un lien, limité à 2 000 000 de caractères. Utilisez le fichier HTML ou le zip.',
  'A graded game plays at most {most} words.': 'Un jeu noté compte {most} mots au plus.',
  'With a grade': 'Avec une note',
  'Download the zip. Do not unpack it.': 'Téléchargez le zip. Ne le décompressez pas.',
  'In your course, turn on Edit mode, choose “Add an activity or resource”, then “SCORM package”.':
    'Dans votre cours, activez le mode d’édition, choisissez « Ajouter une activité ou ressource », puis « Paquetage SCORM ».',
  'Drop the zip into “Package file”. Leave “Maximum grade” at 100.':
    'Déposez le zip dans le champ du paquetage. Laissez la note maximale à 100.',
  'For a test: under “Attempts management”, set “Number of attempts” to 1. Under “Appearance”, set “Disable preview mode” to Yes, since a preview shows the answers.':
    'Pour une évaluation : dans la gestion des tentatives, n’en permettez qu’une. Sous « Apparence », désactivez la prévisualisation, qui montre les réponses.',
  'For practice: leave attempts unlimited, with the highest counting. A pupil who has seen the answers can then reach 100.':
    'Pour s’entraîner : laissez les tentatives illimitées, la meilleure comptant. Un élève qui a vu les réponses peut alors atteindre 100.',
  'Save. To see which words were hard, open the activity’s Reports, and choose “Interactions report”. Download it, and drop the file on this page.':
    'Enregistrez. Pour voir les mots difficiles, ouvrez les Rapports de l’activité, et choisissez « Rapport d’interactions ». Téléchargez-le, et déposez le fichier sur cette page.',
  'Through Google Sites. No automatic grade': 'Par Google Sites. Pas de note automatique',
  'Copy the game’s code with the button below.': 'Copiez le code du jeu avec le bouton ci-dessous.',
  'At sites.google.com, open or make a site. Choose “Embed”, then “Embed code”. Paste, insert it, and drag the box to be large.':
    'Sur sites.google.com, ouvrez ou créez un site. Choisissez « Intégrer », puis « Intégrer le code ». Collez, insérez, et agrandissez le cadre.',
  'Press “Publish”. Under “Who can view my site”, choose your school or “Public”. Then copy the address with the link button.':
    'Appuyez sur « Publier ». Sous « Qui peut voir mon site », choisissez votre école ou « Public ». Copiez ensuite l’adresse avec le bouton de lien.',
  'For the next game, add a page to the same site, and publish again.':
    'Pour le jeu suivant, ajoutez une page au même site, et publiez de nouveau.',
  'In Classroom, create an assignment, and add that address as a link. Classroom cannot run a game itself, or take a grade from one.':
    'Dans Classroom, créez un devoir et ajoutez cette adresse comme lien. Classroom ne peut ni lancer un jeu ni en recevoir la note.',
  'Pupils press “Copy result”, and paste it as a private comment. Paste those comments under “Results”, or use a form.':
    'Les élèves appuient sur « Copier le résultat », et le collent en commentaire privé. Collez ces commentaires sous « Résultats », ou utilisez un formulaire.',
  'These steps were tested on an imitation of Google Sites, so try the game as a pupil. Google may refuse a game with many pictures. Scores are not kept there from one visit to the next.':
    'Ces étapes ont été testées sur une imitation de Google Sites : essayez le jeu comme un élève. Google peut refuser un jeu très illustré. Les scores n’y sont pas gardés d’une visite à l’autre.',
  'As a file. No automatic grade': 'En fichier. Pas de note automatique',
  'Download the file, and attach it to an assignment or a post.':
    'Téléchargez le fichier et joignez-le à un devoir ou à une publication.',
  'Pupils download it, and open it in their browser. The preview in Teams may not run it, and Teams cannot take a grade from it.':
    'Les élèves le téléchargent et l’ouvrent dans leur navigateur. L’aperçu de Teams peut ne pas le lancer, et Teams ne peut pas en recevoir la note.',
  'On an iPad or a phone, a downloaded file may not run either. For those, choose “No web space” above, and post that link.':
    'Sur un iPad ou un téléphone, un fichier téléchargé peut ne pas marcher non plus. Choisissez alors « Sans hébergement » ci-dessus, et publiez ce lien.',
  'Pupils press “Copy result”, and send it to you. Paste their messages under “Results”, or use a form.':
    'Les élèves appuient sur « Copier le résultat », et vous l’envoient. Collez leurs messages sous « Résultats », ou utilisez un formulaire.',
  'These steps have not been tried there. Try the game as a pupil before you set it.':
    'Ces étapes n’y ont pas été essayées. Testez le jeu comme un élève avant de le donner.',
  'Canvas, with SCORM': 'Canvas, avec SCORM',
  'Open SCORM in your course’s menu, and upload the zip. If it is not there, choose “Canvas, without SCORM” above.':
    'Ouvrez SCORM dans le menu du cours et envoyez le zip. S’il n’y est pas, choisissez « Canvas, sans SCORM » ci-dessus.',
  'Import it as a graded assignment.': 'Importez-le comme devoir noté.',
  'Canvas, without SCORM': 'Canvas, sans SCORM',
  'Download the file, and upload it to your course’s Files.':
    'Téléchargez le fichier et envoyez-le dans les Fichiers du cours.',
  'Add it to a module as a File. Pupils play it there, or download it and open it.':
    'Ajoutez-le à un module comme Fichier. Les élèves y jouent, ou le téléchargent et l’ouvrent.',
  'To show it inside a page, paste this in the HTML editor, with the numbers from the file’s address: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>':
    'Pour l’afficher dans une page, collez ceci dans l’éditeur HTML, avec les numéros de l’adresse du fichier : <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>',
  'Blackboard, Brightspace or another platform': 'Blackboard, Brightspace ou une autre plateforme',
  'Add it to your course as a SCORM package (version 1.2), out of 100 points.':
    'Ajoutez-le à votre cours comme paquetage SCORM (version 1.2), sur 100 points.',
  'A file': 'Un fichier',
  'For a projector, a shared drive or email': 'Pour un projecteur, un dossier partagé ou un courriel',
  'Download the file.': 'Téléchargez le fichier.',
  'Double-click it to play. It needs no internet.':
    'Double-cliquez dessus pour jouer. Internet n’est pas nécessaire.',
  'No web space': 'Sans hébergement',
  'A link and a QR code, through Google Sites': 'Un lien et un code QR, par Google Sites',
  'Share that address, or paste it below to get a QR code.':
    'Partagez cette adresse, ou collez-la ci-dessous pour avoir un code QR.',
  'A link or QR code': 'Un lien ou un code QR',
  'Where your school hosts these games': 'Si votre école héberge ces jeux',
  'Share the link, or show the QR code. The whole game is inside the link, so a changed game has a new link.':
    'Partagez le lien ou affichez le code QR. Tout le jeu est dans le lien : un jeu modifié a donc un nouveau lien.',
  'To put it inside a Canvas or Moodle page, paste the frame code in the HTML editor.':
    'Pour le mettre dans une page Canvas ou Moodle, collez le code du cadre dans l’éditeur HTML.',
  'My own website': 'Mon propre site',
  'A snippet of HTML': 'Un extrait de HTML',
  'Download each script and their licences, and put them on your site.':
    'Téléchargez chaque script et leurs licences, et mettez-les sur votre site.',
  'Paste the snippet into your page. If your editor deletes it, use the div. The answers are readable in the page’s source.':
    'Collez l’extrait dans votre page. Si votre éditeur l’efface, prenez le div. Les réponses sont lisibles dans la source de la page.',
  Practise: 'S’entraîner',
  'Guess each word from its clue, letter by letter.':
    'Deviner chaque mot d’après son indice, lettre par lettre.',
  'Scramble, guess, then spell each word, over many games.':
    'Ordonner, deviner puis écrire chaque mot, sur plusieurs parties.',
  'Hear each word, and type it once.': 'Entendre chaque mot et le taper une fois.',
  'Team quiz': 'Quiz en équipes',
  'The wheel of fortune, on the projector.': 'La roue de la fortune, au projecteur.',
  'Spin the wheel': 'Tourner la roue',
  'The wheel of fortune, for one player.': 'La roue de la fortune, en solo.',
  'A quick break': 'Une petite pause',
  'Rock, paper, scissors. No words.': 'Pierre, feuille, ciseaux. Sans mots.',
  'Accents must be right (é is not e)': 'Exiger les accents (é n’est pas e)',
  'Words in one game': 'Mots par partie',
  One: 'Un',
  'Teams, separated by commas': 'Équipes, séparées par des virgules',
  'None: one player': 'Aucune : en solo',
  'Turns for each puzzle': 'Tours par énigme',
  'Price of a vowel': 'Prix d’une voyelle',
  Free: 'Gratuit',
  'Solving pays, for each tile still shut': 'Prime de résolution, par case fermée',
  'Your own wheel': 'Votre propre roue',
  'Keep the order of my list': 'Garder l’ordre de ma liste',
  Letters: 'Lettres',
  CAPITALS: 'MAJUSCULES',
  'small letters': 'minuscules',
  'As in my list': 'Comme dans ma liste',
  'A wrong solution loses the puzzle': 'Une mauvaise solution fait perdre l’énigme',
  'Send a grade, although luck counts on the wheel': 'Envoyer une note, même si la chance compte à la roue',
  Colours: 'Couleurs',
  Light: 'Claires',
  Dark: 'Sombres',
  'As the pupil’s device': 'Selon l’appareil de l’élève',
  'Play sounds': 'Jouer des sons',
  All: 'Tous',
  'Misses allowed for each word': 'Erreurs permises par mot',
  'Half its letters': 'La moitié de ses lettres',
  'Hints for each word': 'Aides par mot',
  None: 'Aucune',
  'Go on to the next word after a lost one': 'Passer au mot suivant après un mot perdu',
  'Spelling test: the letters must be typed in order': 'Dictée : les lettres se tapent dans l’ordre',
  'In spelling, hide how long the word is': 'En dictée, cacher la longueur du mot',
  'Scramble: put the word’s own letters in order': 'Lettres mêlées : remettre les lettres du mot en ordre',
  'Learn: scramble, guess, then spell each word, over many games':
    'Apprendre : ordonner, deviner puis écrire chaque mot, sur plusieurs parties',
  'Add a button that says the word aloud': 'Ajouter un bouton qui dit le mot',
  Picture: 'Image',
  'A bear with balloons': 'Un ours et ses ballons',
  'A rocket among stars': 'Une fusée parmi les étoiles',
  'A garden with butterflies': 'Un jardin et ses papillons',
  'Skip the opening menu': 'Passer le menu d’accueil',
  Pictures: 'Images',
  'Rock, paper, scissors': 'Pierre, feuille, ciseaux',
  'Coal, water, sun': 'Charbon, eau, soleil',
  'Best of how many throws': 'Au meilleur de combien de manches',
  'The computer': 'L’ordinateur',
  'Chooses by chance': 'Choisit au hasard',
  'Learns the player’s habits, and explains': 'Apprend les habitudes de l’élève, et explique',
  'The file of the category “{name}” was not found. Put {name}.txt beside the master list.':
    'Le fichier de la catégorie « {name} » est introuvable. Mettez {name}.txt à côté de la liste principale.',
  'Left out: the answer has no letter or digit to guess.':
    'Ignorée : la réponse n’a ni lettre ni chiffre à deviner.',
  'Left out: an answer can have at most 200 letters.': 'Ignorée : une réponse compte 200 lettres au plus.',
  'Left out: a clue can have at most 2,000 characters.':
    'Ignorée : un indice compte 2 000 caractères au plus.',
  'The picture was left out: give a web address or a data address.':
    'L’image a été ignorée : donnez une adresse web ou de données.',
  'The recording was left out: give a web address or a data address.':
    'L’enregistrement a été ignoré : donnez une adresse web ou de données.',
  'Left out: it was taken for a title or a heading. To play it, move it among the words.':
    'Ignorée : elle a été prise pour un titre. Pour la jouer, placez-la parmi les mots.',
  'This line is played, but may be a title. If it is, remove it.':
    'Cette ligne est jouée, mais c’est peut-être un titre. Dans ce cas, supprimez-la.',
  'A quote or a bracket has no partner, and is played as text. Close it, or remove it.':
    'Un guillemet ou un crochet est seul, et il est joué comme du texte. Fermez-le ou supprimez-le.',
  'This row has fewer columns than the others. Check its separators.':
    'Cette ligne a moins de colonnes que les autres. Vérifiez ses séparateurs.',
  'Left out: the question has no right answer that is a word or a number.':
    'Ignorée : la question n’a pas de bonne réponse qui soit un mot ou un nombre.',
  'Left out: this part does not seem to hold the words.':
    'Ignorée : cette partie ne semble pas contenir les mots.',
  'Some text is in a column that is not used. Put one answer on each line, or name the columns.':
    'Du texte se trouve dans une colonne inutilisée. Mettez une réponse par ligne, ou nommez les colonnes.',
  'It is unclear where the columns are. Use one separator on every line, or name the columns.':
    'Les colonnes ne sont pas claires. Utilisez le même séparateur à chaque ligne, ou nommez les colonnes.',
  'The answer runs over several lines. Check its cell, or its quotes.':
    'La réponse occupe plusieurs lignes. Vérifiez sa cellule ou ses guillemets.',
  'Some letters look garbled. Save the list as UTF-8, or give its language. For a list in a page, add <meta charset="utf-8">.':
    'Des lettres semblent abîmées. Enregistrez la liste en UTF-8, ou indiquez sa langue. Pour une liste dans une page, ajoutez <meta charset="utf-8">.',
  'A cell shows an error in place of its value, and was taken as empty. Mend its formula.':
    'Une cellule affiche une erreur au lieu de sa valeur, et a été prise pour vide. Corrigez sa formule.',
  'Pictures that were not used: {count}. Drop them into the builder as files.':
    'Images non utilisées : {count}. Déposez-les dans l’éditeur comme fichiers.',
  'Left out: this text is not part of a list. To play it, put it in the table.':
    'Ignoré : ce texte ne fait pas partie d’une liste. Pour le jouer, mettez-le dans le tableau.',
  'Left out: this part is of a kind that has no words to play.':
    'Ignorée : ce type de contenu n’a pas de mots à jouer.',
  'If these lines name other files, give those files together with this one.':
    'Si ces lignes nomment d’autres fichiers, déposez-les avec celui-ci.',
  'This workbook is damaged inside. Open it, and save it again as .xlsx or CSV.':
    'Ce classeur est abîmé. Ouvrez-le et réenregistrez-le en .xlsx ou CSV.',
  'The cells are spread past the limit of 1,000 columns or five million cells. Copy the list to the top of a new sheet.':
    'Les cellules dépassent la limite de 1 000 colonnes ou de cinq millions de cellules. Copiez la liste en haut d’une nouvelle feuille.',
  'This is an old or password-protected Office file. Save it as .xlsx, .docx or CSV, without a password.':
    'Ce fichier Office est ancien ou protégé. Enregistrez-le en .xlsx, .docx ou CSV, sans mot de passe.',
  'This file is cut short, as happens when a download stops early. Download or copy it again.':
    'Ce fichier est tronqué, comme après un téléchargement interrompu. Téléchargez-le ou copiez-le de nouveau.',
  'This file is damaged, or has a password. Save it again without one.':
    'Ce fichier est abîmé ou a un mot de passe. Réenregistrez-le sans mot de passe.',
  'This is not a workbook, a text document or an H5P file. From a zip, take the lists out. From slides, copy the words and paste them.':
    'Ce n’est ni un classeur, ni un document texte, ni un fichier H5P. D’un zip, sortez les listes. D’un diaporama, copiez les mots et collez-les.',
  'This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.':
    'C’est un paquet Anki. Dans Anki, exportez-le en notes en texte brut.',
  'This H5P file has no Fill in the Blanks, Flashcards or Crossword. Type or paste its words.':
    'Ce fichier H5P n’a ni Fill in the Blanks, ni Flashcards, ni Crossword. Tapez ou collez ses mots.',
  'This XML file is not a Moodle glossary or quiz, or KVTML. Export it as one of those, or paste the words.':
    'Ce fichier XML n’est ni un glossaire ou test Moodle, ni du KVTML. Exportez-le ainsi, ou collez les mots.',
  'This XML file is cut short. Export it again.': 'Ce fichier XML est tronqué. Exportez-le de nouveau.',
  'each line is one whole phrase': 'chaque ligne est une phrase entière',
  '“{separator}” parts the columns': '« {separator} » sépare les colonnes',
  '“{end}” ends an entry, and “{separator}” parts it':
    '« {end} » termine une entrée, et « {separator} » la divise',
  'the first row names the columns': 'la première ligne nomme les colonnes',
  'the first row is a word': 'la première ligne est un mot',
  'some lines are titles or categories': 'des lignes sont des titres ou des catégories',
  'no line is a title or a category': 'aucune ligne n’est un titre ou une catégorie',
  'an indented line belongs to the one above it': 'une ligne en retrait dépend de celle du dessus',
  'every bullet is a word': 'chaque puce est un mot',
  'spaces part the words': 'les espaces séparent les mots',
  'brackets hold the clue': 'les parenthèses contiennent l’indice',
  'the lines are numbered': 'les lignes sont numérotées',
  'the numbers belong to the words': 'les nombres font partie des mots',
  'a clue runs on to the next line': 'un indice continue à la ligne suivante',
  'a line with no clue is a word': 'une ligne sans indice est un mot',
  'each row is one entry': 'chaque ligne est une entrée',
  'words and meanings are on alternate lines': 'mots et sens alternent d’une ligne à l’autre',
  'each column is a category, named at its top': 'chaque colonne est une catégorie, nommée en haut',
  'every cell is a word': 'chaque cellule est un mot',
  'one row has the words, and the next their clues': 'une ligne a les mots, et la suivante leurs indices',
  'each row is a category and its words': 'chaque ligne est une catégorie et ses mots',
  'a column that repeats is the category': 'une colonne qui se répète est la catégorie',
  'there is no category column': 'il n’y a pas de colonne de catégorie',
  'a category holds for the rows below it': 'une catégorie vaut pour les lignes du dessous',
  'a category holds for its own row': 'une catégorie ne vaut que pour sa ligne',
  'the next column is the clue': 'la colonne suivante est l’indice',
  'there are no clues': 'il n’y a pas d’indices',
  'the clue comes first': 'l’indice vient en premier',
  'the word comes first': 'le mot vient en premier',
  'tags around a word are formatting': 'les balises autour d’un mot sont de la mise en forme',
  'tags are part of the answer': 'les balises font partie de la réponse',
  'brackets hold a note, and a slash another answer':
    'les parenthèses contiennent une note, et la barre une autre réponse',
  'brackets and slashes are part of the answer': 'parenthèses et barres font partie de la réponse',
  'the lines name the files beside this one': 'les lignes nomment les fichiers voisins',
  'the lines are words': 'les lignes sont des mots',
  'the sheet “{sheet}” is not words': 'la feuille « {sheet} » ne contient pas de mots',
  'the sheet “{sheet}” is words': 'la feuille « {sheet} » contient des mots',
  'There is no game in this link. Ask for the whole link, or make one in the builder.':
    'Il n’y a pas de jeu dans ce lien. Demandez le lien entier, ou créez-en un dans l’éditeur.',
  'This link was cut short or damaged. Ask for the whole link, and copy all of it.':
    'Ce lien est tronqué ou abîmé. Demandez le lien entier, et copiez-le en entier.',
  'This game was made with a newer version. Open it with the player or builder that came with it.':
    'Ce jeu vient d’une version plus récente. Ouvrez-le avec le lecteur ou l’éditeur qui l’accompagnait.',
  'This browser is too old for that. Use Chrome or Edge 111, Firefox 125, Safari 16.4 or later.':
    'Ce navigateur est trop ancien. Utilisez Chrome ou Edge 111, Firefox 125, Safari 16.4 ou plus récent.',
  'This game is larger than the limit of 5 MB. Split its list into smaller ones.':
    'Ce jeu dépasse la limite de 5 Mo. Divisez sa liste en listes plus courtes.',
  'This code was cut short, mistyped or edited. Ask the pupil to copy it again.':
    'Ce code a été coupé, mal tapé ou modifié. Demandez à l’élève de le recopier.',
  'This code is from a newer version of the games. Read it with the builder that made the game.':
    'Ce code vient d’une version plus récente des jeux. Lisez-le avec l’éditeur qui a créé le jeu.',
} satisfies Table;
