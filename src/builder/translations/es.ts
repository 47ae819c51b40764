import type { Table } from '../../locales/translate';

/** Spanish, model-translated. */
export default {
  Results: 'Resultados',
  '{name} is in your downloads.': '{name} está en tus descargas.',
  'The pictures were made smaller, so that they fit in one game.':
    'Las imágenes se han reducido para que quepan en un juego.',
  '{name} is in your downloads. Unpack it to get a file for each activity.':
    '{name} está en tus descargas. Descomprímelo para obtener un archivo por actividad.',
  '{name} is in your downloads. Keep it somewhere other than this computer.':
    '{name} está en tus descargas. Guárdalo fuera de este ordenador.',
  'This is a new list, so it has its own scores. “{name}” is still in your library.':
    'Esta lista es nueva y tiene sus propias puntuaciones. «{name}» sigue en tu biblioteca.',
  '{title} (copy)': '{title} (copia)',
  'This new activity has the same options, and its own scores.':
    'Esta actividad nueva tiene las mismas opciones y sus propias puntuaciones.',
  '{title} (from the backup)': '{title} (de la copia de seguridad)',
  'Files were dropped.': 'Se han añadido archivos.',
  'Words to practise': 'Palabras para practicar',
  'Undone: {label}': 'Deshecho: {label}',
  'Done again: {label}': 'Rehecho: {label}',
  '{count} row was read.|{count} rows were read.': {
    one: 'Se ha leído {count} fila.',
    other: 'Se han leído {count} filas.',
  },
  'The list was replaced.': 'Se ha sustituido la lista.',
  '{count} list was updated.|{count} lists were updated.': {
    one: 'Se ha actualizado {count} lista.',
    other: 'Se han actualizado {count} listas.',
  },
  'Pupils get the changes when you hand the game out again.':
    'El alumnado recibe los cambios cuando vuelvas a repartir el juego.',
  'That game is in your library already.': 'Ese juego ya está en tu biblioteca.',
  '{count} file was placed.|{count} files were placed.': {
    one: 'Se ha colocado {count} archivo.',
    other: 'Se han colocado {count} archivos.',
  },
  '{count} file waits below the table.|{count} files wait below the table.': {
    one: '{count} archivo espera bajo la tabla.',
    other: '{count} archivos esperan bajo la tabla.',
  },
  'Your library already has all that is in this backup.':
    'Tu biblioteca ya tiene todo lo que hay en esta copia.',
  'This browser did not open the folder. Press “Choose a folder” instead.':
    'Este navegador no abrió la carpeta. Pulsa «Elegir una carpeta».',
  'Update {count} list|Update {count} lists': {
    one: 'Actualizar {count} lista',
    other: 'Actualizar {count} listas',
  },
  'Takes the corrections. Your own rows, your pictures and the scores stay.':
    'Toma las correcciones. Tus filas, tus imágenes y las puntuaciones se conservan.',
  'Make {count} new activity|Make {count} new activities': {
    one: 'Crear {count} actividad nueva',
    other: 'Crear {count} actividades nuevas',
  },
  'One for each file, with the options that you have now.':
    'Una por archivo, con las opciones que tienes ahora.',
  'One for each category in each file.': 'Una por cada categoría de cada archivo.',
  'Add to this list': 'Añadir a esta lista',
  'Make one list': 'Crear una sola lista',
  'Each file becomes a category.': 'Cada archivo será una categoría.',
  'The words go at the end.': 'Las palabras van al final.',
  'Replace this list': 'Sustituir esta lista',
  'Only the file’s words stay.': 'Solo quedan las palabras del archivo.',
  'What should become of these {number} lists?': '¿Qué hacemos con estas {number} listas?',
  'What should become of “{name}”?': '¿Qué hacemos con «{name}»?',
  'There is no file in what you dropped.': 'No hay ningún archivo en lo que has soltado.',
  '{count} activity is damaged or from a newer version, and cannot be opened here.|{count} activities are damaged or from a newer version, and cannot be opened here.':
    {
      one: '{count} actividad está dañada o es de una versión más nueva, y no se puede abrir aquí.',
      other: '{count} actividades están dañadas o son de una versión más nueva, y no se pueden abrir aquí.',
    },
  'The title was changed.': 'Se ha cambiado el título.',
  'The group was changed.': 'Se ha cambiado el grupo.',
  'The destination was changed.': 'Se ha cambiado el destino.',
  'The options were changed.': 'Se han cambiado las opciones.',
  'The class list was changed.': 'Se cambió la lista de clase.',
  'The address was changed.': 'Se ha cambiado la dirección.',
  '{name} does not fit: a game holds 5 MB. It waits below the table. Split the list to make room.':
    '{name} no cabe: un juego admite 5 MB. Espera bajo la tabla. Divide la lista para hacer sitio.',
  'The file was placed.': 'Se ha colocado el archivo.',
  'Your earlier words were replaced. To keep both lists, undo, and press “New like this”.':
    'Se han sustituido tus palabras anteriores. Para conservar ambas listas, deshaz y pulsa «Nueva como esta».',
  'The pasted list was changed.': 'Se ha cambiado la lista pegada.',
  'The list was read in another way.': 'La lista se ha leído de otra forma.',
  'Those words were removed.': 'Se han quitado esas palabras.',
  'Row {number} was changed.': 'Se ha cambiado la fila {number}.',
  'The pasted lines became rows.': 'Las líneas pegadas son ahora filas.',
  'A row was added.': 'Se ha añadido una fila.',
  'Row {number} was removed.': 'Se ha quitado la fila {number}.',
  'The picture was removed.': 'Se ha quitado la imagen.',
  'The recording was removed.': 'Se ha quitado la grabación.',
  'The files became rows. Check their words.': 'Los archivos son ahora filas. Revisa sus palabras.',
  '{count} file was removed.|{count} files were removed.': {
    one: 'Se ha quitado {count} archivo.',
    other: 'Se han quitado {count} archivos.',
  },
  'Words and clues were swapped.': 'Se han intercambiado palabras y pistas.',
  'The list was cleared.': 'Se ha vaciado la lista.',
  'Something is hidden here, and was left out.': 'Aquí hay algo oculto, y se ha omitido.',
  '{name}: {text}': '{name}: {text}',
  'Make a game': 'Crea un juego',
  Preview: 'Prueba',
  'This backup is cut short or damaged. Download or copy it again.':
    'Esta copia de seguridad está incompleta o dañada. Descárgala o cópiala de nuevo.',
  'This backup was made with a newer version. Open it with the builder that made it.':
    'Esta copia se hizo con una versión más nueva. Ábrela con el creador que la hizo.',
  '{count} copy was made, with its own scores.|{count} copies were made, with their own scores.': {
    one: 'Se ha hecho {count} copia, con sus propias puntuaciones.',
    other: 'Se han hecho {count} copias, con sus propias puntuaciones.',
  },
  '{text} The whole list is in the bin.': '{text} La lista completa está en la papelera.',
  '{count} activity is now in the bin.|{count} activities are now in the bin.': {
    one: '{count} actividad está ahora en la papelera.',
    other: '{count} actividades están ahora en la papelera.',
  },
  '{count} activity was deleted for good.|{count} activities were deleted for good.': {
    one: 'Se ha eliminado {count} actividad para siempre.',
    other: 'Se han eliminado {count} actividades para siempre.',
  },
  '{count} activity was added to your library.|{count} activities were added to your library.': {
    one: 'Se ha añadido {count} actividad a tu biblioteca.',
    other: 'Se han añadido {count} actividades a tu biblioteca.',
  },
  '{count} activity was restored.|{count} activities were restored.': {
    one: 'Se ha restaurado {count} actividad.',
    other: 'Se han restaurado {count} actividades.',
  },
  Untitled: 'Sin título',
  'The microphone could not be used. Allow it in your browser, or drop a sound file.':
    'No se ha podido usar el micrófono. Permítelo en tu navegador o suelta un archivo de sonido.',
  'This cannot be read as a picture. Save it as PNG or JPEG.':
    'No se puede leer como imagen. Guárdalo como PNG o JPEG.',
  'This cannot be read as a recording. Save it as MP3.':
    'No se puede leer como grabación. Guárdalo como MP3.',
  'A recording can last {most} seconds at most. Trim it to the word.':
    'Una grabación puede durar {most} segundos como máximo. Recórtala a la palabra.',
  'Nothing can be heard in this recording. Check the microphone.':
    'No se oye nada en esta grabación. Revisa el micrófono.',
  'Correct the option that is marked in step 2.': 'Corrige la opción marcada en el paso 2.',
  'Many of these words have letters from another language. Check “Language of the words”.':
    'Muchas de estas palabras tienen letras de otro idioma. Revisa «Idioma de las palabras».',
  'A link cannot carry pictures or recordings, so it has only the text clues. The file and the zip keep them.':
    'Un enlace no puede llevar imágenes ni grabaciones, solo las pistas de texto. El archivo y el zip sí las conservan.',
  'Google Sites forgets the stars that a pupil has won when the page closes. Choose “Practise” instead.':
    'Google Sites olvida las estrellas ganadas al cerrar la página. Elige mejor «Practicar».',
  'The form’s link cannot be used, so pupils will get no “Hand in” button.':
    'El enlace del formulario no sirve, así que el alumnado no tendrá el botón «Entregar».',
  '{count} row is left out. The table says why.|{count} rows are left out. The table says why.': {
    one: 'Se omite {count} fila. La tabla dice por qué.',
    other: 'Se omiten {count} filas. La tabla dice por qué.',
  },
  'Pupils will not get these files until you drop them on this page: {names}':
    'El alumnado no recibirá estos archivos hasta que los sueltes en esta página: {names}',
  '{count} file is not in the game yet. Place it below the table.|{count} files are not in the game yet. Place them below the table.':
    {
      one: '{count} archivo aún no está en el juego. Colócalo bajo la tabla.',
      other: '{count} archivos aún no están en el juego. Colócalos bajo la tabla.',
    },
  'Give each picture a text clue too, for pupils who cannot see it.':
    'Pon también una pista de texto a cada imagen, para quien no pueda verla.',
  Name: 'Nombre',
  Date: 'Fecha',
  'QR code of the link': 'Código QR del enlace',
  'Scan to play': 'Escanea para jugar',
  'Write the missing letters.': 'Escribe las letras que faltan.',
  'Answer key': 'Soluciones',
  'Spelling test': 'Dictado',
  'Look at each word, say it, cover it, write it, and check it.':
    'Mira cada palabra, dila, tápala, escríbela y compruébala.',
  'The names were merged.': 'Se unieron los nombres.',
  'The names were parted.': 'Se separaron los nombres.',
  '{count} result was deleted.|{count} results were deleted.': {
    one: 'Se borró {count} resultado.',
    other: 'Se borraron {count} resultados.',
  },
  '{count} result was added.|{count} results were added.': {
    one: 'Se añadió {count} resultado.',
    other: 'Se añadieron {count} resultados.',
  },
  'No name': 'Sin nombre',
  Pupils: 'Alumnado',
  Attempts: 'Intentos',
  Words: 'Palabras',
  Word: 'Palabra',
  Missed: 'Fallada',
  'Right after a wrong spelling or a hint': 'Acertada tras escribirla mal o tras una ayuda',
  Misspellings: 'Faltas',
  Attempt: 'Intento',
  'Give the whole address, starting with https://.': 'Escribe la dirección completa, empezando por https://.',
  'No answer in this link is the word “code”. Type that word as the answer that is to hold the code, and copy the link again.':
    'Ninguna respuesta de este enlace es la palabra «código». Escríbela como respuesta de la pregunta que llevará el código y copia el enlace otra vez.',
  'This is not a pre-filled link. Follow the steps above: the form’s ordinary link cannot be filled in.':
    'Este no es un enlace rellenado previamente. Sigue los pasos de arriba: el enlace normal del formulario no se puede rellenar.',
  'There is no result code or Moodle report in this. A code starts with CGR1.':
    'Aquí no hay ningún código de resultado ni informe de Moodle. Un código empieza por CGR1.',
  'No activity in your library has this report’s words. Drop the game’s zip here, and then the report again.':
    'Ninguna actividad de tu biblioteca tiene las palabras de este informe. Suelta aquí el zip del juego y luego el informe otra vez.',
  'Nobody has played yet in this report.': 'En este informe todavía no ha jugado nadie.',
  'This report has no responses. In Moodle, tick “Summary of responses”, and download it again.':
    'Este informe no tiene respuestas. En Moodle, marca «Resumen de respuestas» y descárgalo otra vez.',
  'Where is it going?': '¿Adónde va?',
  'Add your words': 'Añade tus palabras',
  Title: 'Título',
  'Rivers, week 3': 'Los ríos, semana 3',
  'This game needs no words. Any that you added are kept.':
    'Este juego no necesita palabras. Las que añadiste se conservan.',
  'What is it for?': '¿Para qué es?',
  'Try it': 'Pruébalo',
  'Sample words, until you add yours.': 'Palabras de ejemplo, hasta que añadas las tuyas.',
  'No score is recorded.': 'No se guarda la puntuación.',
  'Test pupil': 'Estudiante de prueba',
  'Pupils hand in at {name}': 'El alumnado entrega en {name}',
  'Collect the results with a form': 'Recoger los resultados con un formulario',
  'In Google Forms or Microsoft Forms, make a form with one question for a short text, such as “Result code”. One form serves all your games.':
    'En Google Forms o Microsoft Forms, crea un formulario con una pregunta de texto corto, como «Código del resultado». Un formulario sirve para todos tus juegos.',
  'In the form’s ⋮ or … menu, choose “Pre-fill form” or “Get pre-filled URL”. Type the word “code” as the answer, and copy the link.':
    'En el menú ⋮ o … del formulario, elige la opción de rellenarlo previamente. Escribe la palabra «código» como respuesta y copia el enlace.',
  'If you like, add questions for the name and the score, and answer them with “name” and “percent”.':
    'Si quieres, añade preguntas para el nombre y la nota, y respóndelas con «nombre» y «porcentaje».',
  'Paste the link here, before you hand the game out. Later, download the form’s responses, and drop them on this page.':
    'Pega aquí el enlace antes de repartir el juego. Más tarde, descarga las respuestas del formulario y suéltalas en esta página.',
  'The form’s pre-filled link': 'El enlace rellenado previamente',
  'Try the form': 'Probar el formulario',
  'It should open with a code filled in. Pupils get the same from “Hand in”, and then submit the form.':
    'Debe abrirse con un código ya escrito. El alumnado ve lo mismo al pulsar «Entregar», y luego envía el formulario.',
  '{count} word|{count} words': { one: '{count} palabra', other: '{count} palabras' },
  '{count} result|{count} results': { one: '{count} resultado', other: '{count} resultados' },
  'Select {name}': 'Seleccionar {name}',
  '{count} row needs a look|{count} rows need a look': {
    one: '{count} fila por revisar',
    other: '{count} filas por revisar',
  },
  Restore: 'Restaurar',
  'Delete for good': 'Eliminar para siempre',
  Rename: 'Renombrar',
  'New like this': 'Nueva como esta',
  Duplicate: 'Duplicar',
  Delete: 'Eliminar',
  'Keep your library safe': 'Protege tu biblioteca',
  'Your library is in this browser alone. Clearing the browser’s data deletes it, and a private window forgets it. Safari also deletes it after seven days of use without a visit to this page.':
    'Tu biblioteca está solo en este navegador. Borrar los datos del navegador la elimina, y una ventana privada la olvida. Safari también la elimina tras siete días de uso sin visitar esta página.',
  'Do not move or rename this file: some browsers tie the library to its place.':
    'No muevas ni renombres este archivo: algunos navegadores ligan la biblioteca a su ubicación.',
  'Save a backup': 'Guardar una copia de seguridad',
  'Restore a backup': 'Restaurar una copia',
  'Your last backup was on {date}.': 'Tu última copia es del {date}.',
  'You have saved no backup yet.': 'Aún no has guardado ninguna copia.',
  'Restoring adds to your library, and overwrites nothing.':
    'Restaurar añade a tu biblioteca y no sobrescribe nada.',
  'Nothing matches your search.': 'Nada coincide con tu búsqueda.',
  'The bin is empty.': 'La papelera está vacía.',
  'Your library is empty. Press “New”, or drop your lists here: each file can become an activity.':
    'Tu biblioteca está vacía. Pulsa «Nueva» o suelta aquí tus listas: cada archivo puede ser una actividad.',
  'The bin': 'La papelera',
  'Your activities': 'Tus actividades',
  'Search titles, groups and words': 'Buscar títulos, grupos y palabras',
  'Add files': 'Añadir archivos',
  'Back to the library': 'Volver a la biblioteca',
  'Bin ({number})': 'Papelera ({number})',
  'Select all': 'Seleccionar todo',
  'The player picks a category': 'Quien juega elige una categoría',
  'All words, mixed': 'Todas las palabras, mezcladas',
  'All words': 'Todas las palabras',
  'Which words are played': 'Qué palabras se juegan',
  'Only {name}': 'Solo {name}',
  'This takes {takes}.': 'Se espera: {takes}.',
  'Language of the words': 'Idioma de las palabras',
  'Another language': 'Otro idioma',
  'Language of the buttons': 'Idioma de los botones',
  'More options': 'Más opciones',
  'The text is selected. Press Ctrl+C or ⌘C to copy it.':
    'El texto está seleccionado. Pulsa Ctrl+C o ⌘C para copiarlo.',
  'The browser did not allow copying. Download the file, open it in a text editor, and copy all of it.':
    'El navegador no ha permitido copiar. Descarga el archivo, ábrelo en un editor de texto y cópialo entero.',
  'Copied.': 'Copiado.',
  Copy: 'Copiar',
  'Copy: {label}': 'Copiar: {label}',
  'Download the SCORM zip': 'Descargar el zip SCORM',
  'Download the HTML file': 'Descargar el archivo HTML',
  'This link is too long for a QR code that a class can scan. Use fewer words or shorter clues, or share the link itself.':
    'Este enlace es demasiado largo para un código QR que la clase pueda escanear. Usa menos palabras o pistas más cortas, o comparte el enlace.',
  'Show the QR code': 'Mostrar el código QR',
  'Download the QR code': 'Descargar el código QR',
  Close: 'Cerrar',
  'Copy the game’s code': 'Copiar el código del juego',
  'The published address, for a QR code': 'La dirección publicada, para un código QR',
  'A link needs the file play.html on a web site. If your school has put it on one, give its address below. If not, there is a way that needs no site of your own.':
    'Un enlace necesita el archivo play.html en un sitio web. Si tu centro lo tiene en uno, escribe abajo su dirección. Si no, hay una forma que no requiere sitio propio.',
  'I have no web space': 'No tengo espacio web',
  'Where is play.html hosted?': '¿Dónde está alojado play.html?',
  'Beside this page': 'Junto a esta página',
  'Open the link before you share it.': 'Abre el enlace antes de compartirlo.',
  'It works only if play.html, from the folder that this builder came in, is really at that address. Google Drive and OneDrive cannot host it.':
    'Solo funciona si play.html, de la carpeta en que vino este creador, está de verdad en esa dirección. Google Drive y OneDrive no pueden alojarlo.',
  Link: 'Enlace',
  'This link is long, and some mail and chat programs would cut it. Open it once after sending it.':
    'Este enlace es largo, y algunos programas de correo o chat lo cortarían. Ábrelo una vez después de enviarlo.',
  'Frame code': 'Código del marco',
  'The folder that will hold the scripts': 'La carpeta que contendrá los scripts',
  'Beside the page': 'Junto a la página',
  'Download {name}': 'Descargar {name}',
  Snippet: 'Fragmento',
  'Snippet as a div': 'Fragmento como div',
  'Your lists are kept in this browser. Nothing that you type here leaves this computer.':
    'Tus listas se guardan en este navegador. Nada de lo que escribas aquí sale de este ordenador.',
  'This page in': 'Esta página en',
  'Library ({number})': 'Biblioteca ({number})',
  Edit: 'Editar',
  'On paper': 'En papel',
  New: 'Nueva',
  Undo: 'Deshacer',
  Redo: 'Rehacer',
  'This browser gives the builder no storage, so your work will be gone when you close this tab. Use another browser, or save a backup before you leave.':
    'Este navegador no da almacenamiento al creador: tu trabajo se perderá al cerrar esta pestaña. Usa otro navegador o guarda una copia antes de salir.',
  'This seems to be a private window, so your work will be gone when you close it. Use an ordinary window, or save a backup before you leave.':
    'Esta parece una ventana privada: tu trabajo se perderá al cerrarla. Usa una ventana normal o guarda una copia antes de salir.',
  'Your latest changes could not be saved: the browser’s storage is full or blocked. They stay here while this tab is open. Save a backup now.':
    'No se han podido guardar tus últimos cambios: el almacenamiento del navegador está lleno o bloqueado. Siguen aquí mientras la pestaña esté abierta. Guarda una copia ahora.',
  'It is left as it is, and goes into your backups.': 'Esos datos no se tocan y se incluyen en tus copias.',
  'Working…': 'Trabajando…',
  'There is {count} more note like these.|There are {count} more notes like these.': {
    one: 'Hay {count} aviso más como estos.',
    other: 'Hay {count} avisos más como estos.',
  },
  Cancel: 'Cancelar',
  'Worksheet: clues with blanks': 'Ficha: pistas con huecos',
  'Spelling test sheet': 'Hoja de dictado',
  'Word list for home': 'Lista de palabras para casa',
  'Cards to cut out': 'Tarjetas para recortar',
  'The game’s own link': 'El enlace del propio juego',
  'Only the first {most} words are printed.': 'Solo se imprimen las primeras {most} palabras.',
  'Add at least one word in step 1.': 'Añade al menos una palabra en el paso 1.',
  Print: 'Imprimir',
  'The sheets fit A4 and Letter, and are in the language of the game’s buttons. To keep them, choose “Save as PDF” as the printer.':
    'Las hojas caben en A4 y Carta, y están en el idioma de los botones del juego. Para conservarlas, elige «Guardar como PDF» como impresora.',
  'Is “{name}” the same pupil as “{other}”?': '¿«{name}» es la misma persona que «{other}»?',
  Merge: 'Unir',
  'Merge all of these': 'Unirlos todos',
  'Who is missing': 'Quién falta',
  'No result yet ({number}):': 'Aún sin resultado ({number}):',
  'Everyone has a result.': 'Toda la clase tiene resultado.',
  'Not on the class list:': 'No están en la lista de clase:',
  'Two pupils are called {name}, so their results would be mixed. Add an initial here, and press a name in the table to move an attempt.':
    'Hay dos estudiantes llamados {name}, así que sus resultados se mezclarían. Añade aquí una inicial, y pulsa un nombre de la tabla para mover un intento.',
  'Paste your class list, one name on each line': 'Pega tu lista de clase, un nombre en cada línea',
  'Use the class of “{name}”': 'Usar la clase de «{name}»',
  'Hardest words': 'Las palabras más difíciles',
  'No word gave any trouble.': 'Ninguna palabra dio problemas.',
  '{missed} of {played} missed it': 'Fallos: {missed} de {played}',
  'Make an activity of the {count} missed word|Make an activity of the {count} most missed words': {
    one: 'Crear una actividad con {count} palabra muy fallada',
    other: 'Crear una actividad con las {count} palabras más falladas',
  },
  'Show fewer': 'Mostrar menos',
  'Show all': 'Mostrar todas',
  '{count} code is of an activity that is not in your library. Drop that game’s file or your backup here, and it will be counted.|{count} codes are of an activity that is not in your library. Drop that game’s file or your backup here, and they will be counted.':
    {
      one: '{count} código es de una actividad que no está en tu biblioteca. Suelta aquí el archivo de ese juego o tu copia de seguridad y se contará.',
      other:
        '{count} códigos son de una actividad que no está en tu biblioteca. Suelta aquí el archivo de ese juego o tu copia de seguridad y se contarán.',
    },
  'Count the {number} with the same words here': 'Contar aquí los que tienen las mismas palabras ({number})',
  'Some of these belong to an activity in the bin.': 'Algunos son de una actividad que está en la papelera.',
  '{count} result was here already.|{count} results were here already.': {
    one: '{count} resultado ya estaba aquí.',
    other: '{count} resultados ya estaban aquí.',
  },
  '{count} result that you deleted was left out.|{count} results that you deleted were left out.': {
    one: 'Se omitió {count} resultado que habías borrado.',
    other: 'Se omitieron {count} resultados que habías borrado.',
  },
  'Not counted:': 'Sin contar:',
  'Line {line}': 'Línea {line}',
  'Paste anything with result codes in it': 'Pega cualquier texto con códigos de resultado',
  Add: 'Añadir',
  'Choose files': 'Elegir archivos',
  'Or drop them on this page: a form’s responses, e-mails, a classroom computer’s Results.txt, or Moodle’s Interactions report.':
    'O suéltalos en esta página: respuestas de un formulario, correos, el Results.txt de un ordenador del aula o el informe de interacciones de Moodle.',
  Counted: 'Cuenta',
  'Make an activity of the {count} missed word|Make an activity of the {count} missed words': {
    one: 'Crear una actividad con {count} palabra fallada',
    other: 'Crear una actividad con las {count} palabras falladas',
  },
  'This is the same pupil as': 'Es la misma persona que',
  'Every attempt': 'Todos los intentos',
  'Only attempt {number}': 'Solo el intento {number}',
  '“{name}” is someone else': '«{name}» es otra persona',
  '{count} pupil|{count} pupils': { one: '{count} estudiante', other: '{count} estudiantes' },
  'Average {percent}': 'Media: {percent}',
  'The attempt that counts': 'El intento que cuenta',
  'The first': 'El primero',
  'The best': 'El mejor',
  'The latest': 'El último',
  'Export a spreadsheet': 'Exportar una hoja de cálculo',
  '{count} result is of a version of this list that is not in your library, so only its score is shown. Drop that version’s file or backup here.|{count} results are of a version of this list that is not in your library, so only their scores are shown. Drop that version’s file or backup here.':
    {
      one: '{count} resultado es de una versión de esta lista que no está en tu biblioteca, así que solo se muestra su nota. Suelta aquí el archivo o la copia de esa versión.',
      other:
        '{count} resultados son de una versión de esta lista que no está en tu biblioteca, así que solo se muestran sus notas. Suelta aquí el archivo o la copia de esa versión.',
    },
  'No results yet': 'Aún no hay resultados',
  'Each finished game gives the pupil a result code. They can press “Copy result” and send it to you, or hand it in through a form that you set up in step 3.':
    'Cada partida terminada da un código de resultado. El alumnado puede pulsar «Copiar resultado» y enviártelo, o entregarlo con un formulario que preparas en el paso 3.',
  'On a shared computer, press the cup in the game, and save its result codes.':
    'En un ordenador compartido, pulsa la copa del juego y guarda sus códigos.',
  'Results are reported by the pupils’ own browsers, and can be forged. They stay in this browser, and go into your backups.':
    'Los resultados los comunica el navegador de cada estudiante y se pueden falsificar. Se quedan en este navegador y van en tus copias de seguridad.',
  'Delete these results and names': 'Borrar estos resultados y nombres',
  Right: 'Acertada',
  Score: 'Nota',
  'Empty: not played': 'Vacío: no jugada',
  'This table is too large to show whole. The spreadsheet has all of it.':
    'Esta tabla es demasiado grande para mostrarla entera. La hoja de cálculo la tiene completa.',
  'They differ': 'Varían',
  Group: 'Grupo',
  'Year 4, spring': '4.º, primavera',
  '{count} activity is selected|{count} activities are selected': {
    one: '{count} actividad seleccionada',
    other: '{count} actividades seleccionadas',
  },
  'Several at once': 'Varias a la vez',
  'Tick activities to download, group or change them together.':
    'Marca actividades para descargarlas, agruparlas o cambiarlas juntas.',
  Download: 'Descargar',
  'Make an activity of each category': 'Crear una actividad por categoría',
  'The word': 'La palabra',
  'Its clue': 'Su pista',
  'Its category': 'Su categoría',
  'A picture': 'Una imagen',
  'Other right answers': 'Otras respuestas válidas',
  'A note beside the word': 'Una nota junto a la palabra',
  'A recording': 'Una grabación',
  'Nothing to use': 'Nada que usar',
  'Read as: {taken}. Or:': 'Se ha leído así: {taken}. O bien:',
  'The hidden parts of the file were read too, so pupils may see them.':
    'También se han leído las partes ocultas del archivo, y el alumnado podría verlas.',
  'The file has hidden parts, which were not read.': 'El archivo tiene partes ocultas, que no se han leído.',
  'Leave the hidden parts out': 'Omitir las partes ocultas',
  'Read the hidden parts too': 'Leer también las partes ocultas',
  'Column {number} holds': 'La columna {number} contiene',
  Separator: 'Separador',
  'a tab': 'un tabulador',
  nothing: 'nada',
  'Look for columns again': 'Buscar columnas de nuevo',
  'No columns: each line is one whole phrase': 'Sin columnas: cada línea es una frase entera',
  'Pasted words': 'Palabras pegadas',
  Change: 'Cambiar',
  'Remove these words': 'Quitar estas palabras',
  'The file was read as {encoding}. If letters look wrong, choose the language of the words in step 2.':
    'El archivo se ha leído como {encoding}. Si las letras se ven mal, elige el idioma de las palabras en el paso 2.',
  'Choose its word…': 'Elige su palabra…',
  'A new row': 'Una fila nueva',
  'Play {name}': 'Reproducir {name}',
  'Remove {name}': 'Quitar {name}',
  '{count} file waits for its word|{count} files wait for their words': {
    one: '{count} archivo espera su palabra',
    other: '{count} archivos esperan su palabra',
  },
  'Add a word with the same name, and the file joins it by itself.':
    'Añade una palabra con el mismo nombre y el archivo se unirá solo.',
  'Use their names as words': 'Usar sus nombres como palabras',
  'Remove them all': 'Quitarlos todos',
  '{label}, row {number}': '{label}, fila {number}',
  'Add a picture to row {number}': 'Añadir una imagen a la fila {number}',
  'Remove the picture of row {number}': 'Quitar la imagen de la fila {number}',
  'Stop recording': 'Detener la grabación',
  'Play the recording of row {number}': 'Reproducir la grabación de la fila {number}',
  'Record your voice for row {number}': 'Grabar tu voz para la fila {number}',
  'Also right': 'También vale',
  'Note beside it': 'Nota al lado',
  'Remove the recording': 'Quitar la grabación',
  'Add a sound file': 'Añadir un archivo de sonido',
  'Add a sound file to row {number}': 'Añadir un archivo de sonido a la fila {number}',
  'Remove row {number}': 'Quitar la fila {number}',
  Clue: 'Pista',
  Category: 'Categoría',
  '{megabytes} of 5 MB': '{megabytes} de 5 MB',
  Previous: 'Anterior',
  Page: 'Página',
  Next: 'Siguiente',
  'Add a word': 'Añadir una palabra',
  'Categories, other answers and notes': 'Categorías, otras respuestas y notas',
  'Swap words and clues': 'Intercambiar palabras y pistas',
  'Clear the list': 'Vaciar la lista',
  '{count} word ready to play|{count} words ready to play': {
    one: '{count} palabra lista para jugar',
    other: '{count} palabras listas para jugar',
  },
  'Show all rows': 'Mostrar todas las filas',
  'Show the {count} row that needs a look|Show the {count} rows that need a look': {
    one: 'Mostrar {count} fila por revisar',
    other: 'Mostrar las {count} filas por revisar',
  },
  'Your words': 'Tus palabras',
  'Picture, voice': 'Imagen, voz',
  'Paste more words, one on each line': 'Pega más palabras, una en cada línea',
  'Paste your list, one word or phrase on each line': 'Pega tu lista, una palabra o frase en cada línea',
  'delta - where a river meets the sea': 'delta - donde un río llega al mar',
  'source - where a river starts': 'manantial - donde nace un río',
  'Choose a folder': 'Elegir una carpeta',
  'Or drop them on this page: Word, Excel, LibreOffice, CSV, text, Anki, Quizlet, a quiz, H5P, pictures, sounds, or a game made here.':
    'O suéltalos en esta página: Word, Excel, LibreOffice, CSV, texto, Anki, Quizlet, un cuestionario, H5P, imágenes, sonidos o un juego hecho aquí.',
  'Read that way, the list has no “{name}”, so your words stay as they were.':
    'Leída así, la lista no tiene «{name}», así que tus palabras quedan como estaban.',
  'The library no longer has this file. Drop it again.':
    'La biblioteca ya no tiene este archivo. Suéltalo de nuevo.',
  'The file {name} is missing. Drop it on this page.': 'Falta el archivo {name}. Suéltalo en esta página.',
  'This recording may not play in Safari. Record it again, or drop its file again.':
    'Puede que esta grabación no suene en Safari. Grábala o suelta su archivo de nuevo.',
  'Left out: it repeats row {first}.': 'Omitida: repite la fila {first}.',
  'The platform will show this game as completed, with no grade, since luck counts in it.':
    'La plataforma mostrará este juego como completado, sin nota, porque influye la suerte.',
  'On a device with no voice for this language, a word with no clue, picture or recording is shown before it is typed. Record your voice to be sure.':
    'En un dispositivo sin voz para este idioma, una palabra sin pista, imagen ni grabación se muestra antes de escribirla. Graba tu voz para asegurarte.',
  '{count} word has no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.|{count} words have no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.':
    {
      one: '{count} palabra no tiene pista, así que la puntuación sería casi pura suerte. Añade pistas o deja que oigan las palabras.',
      other:
        '{count} palabras no tienen pista, así que la puntuación sería casi pura suerte. Añade pistas o deja que oigan las palabras.',
    },
  'Say each word aloud': 'Decir cada palabra en voz alta',
  'Make it a spelling test': 'Convertirlo en dictado',
  'Your words have accents, but this spelling test accepts them without.':
    'Tus palabras llevan tildes, pero este dictado las acepta sin ellas.',
  'Accents must be right': 'Exigir las tildes',
  Learn: 'Aprender',
  Scramble: 'Letras revueltas',
  'Several ways to play are ticked. Pupils will get “{name}”.':
    'Hay varias formas de jugar marcadas. El alumnado tendrá «{name}».',
  'Play “{name}” instead': 'Usar «{name}» en su lugar',
  'On a platform, only the first {most} words are learned and graded.':
    'En una plataforma solo se aprenden y califican las primeras {most} palabras.',
  'Pupils would each pick a category, and be graded on different words. That makes their grades unequal.':
    'Cada estudiante elegiría una categoría y se le calificaría con palabras distintas. Las notas no serían comparables.',
  'Mix all the words': 'Mezclar todas las palabras',
  'One lost word ends this game, and the words after it count as missed.':
    'Una palabra perdida termina este juego, y las siguientes cuentan como falladas.',
  'Go on after a lost word': 'Seguir tras una palabra perdida',
  'Red, Blue': 'Rojo, Azul',
  'The platform will show this game as completed, with no grade, since teams play it.':
    'La plataforma mostrará este juego como completado, sin nota, porque se juega por equipos.',
  'Send a grade anyway': 'Enviar una nota de todos modos',
  'Give the web address of play.html, starting with https://. A file on a disk opens for nobody else.':
    'Escribe la dirección web de play.html, empezando por https://. Un archivo de tu disco no se abre para nadie más.',
  'This game is too large for a link, which holds 2,000,000 characters. Use the HTML file or the zip.':
    'Este juego es demasiado grande para un enlace, que admite 2 000 000 de caracteres. Usa el archivo HTML o el zip.',
  'A graded game plays at most {most} words.': 'Un juego con nota tiene {most} palabras como máximo.',
  'With a grade': 'Con nota',
  'Download the zip. Do not unpack it.': 'Descarga el zip. No lo descomprimas.',
  'In your course, turn on Edit mode, choose “Add an activity or resource”, then “SCORM package”.':
    'En tu curso, activa el modo de edición y elige «Añadir una actividad o un recurso» y «Paquete SCORM».',
  'Drop the zip into “Package file”. Leave “Maximum grade” at 100.':
    'Suelta el zip en el campo del paquete. Deja la calificación máxima en 100.',
  'For a test: under “Attempts management”, set “Number of attempts” to 1. Under “Appearance”, set “Disable preview mode” to Yes, since a preview shows the answers.':
    'Para un examen: en la gestión de intentos, permite 1 intento. En «Apariencia», desactiva la vista previa, porque muestra las respuestas.',
  'For practice: leave attempts unlimited, with the highest counting. A pupil who has seen the answers can then reach 100.':
    'Para practicar: deja intentos ilimitados y que cuente el más alto. Quien haya visto las respuestas podrá llegar a 100.',
  'Save. To see which words were hard, open the activity’s Reports, and choose “Interactions report”. Download it, and drop the file on this page.':
    'Guarda. Para ver qué palabras costaron, abre los Informes de la actividad y elige «Informe de interacciones». Descárgalo y suelta el archivo en esta página.',
  'Through Google Sites. No automatic grade': 'Con Google Sites. Sin nota automática',
  'Copy the game’s code with the button below.': 'Copia el código del juego con el botón de abajo.',
  'At sites.google.com, open or make a site. Choose “Embed”, then “Embed code”. Paste, insert it, and drag the box to be large.':
    'En sites.google.com, abre o crea un sitio. Elige «Insertar» y luego «Insertar código». Pega, inserta y agranda el recuadro.',
  'Press “Publish”. Under “Who can view my site”, choose your school or “Public”. Then copy the address with the link button.':
    'Pulsa «Publicar». En «Quién puede ver mi sitio», elige tu centro o «Público». Luego copia la dirección con el botón de enlace.',
  'For the next game, add a page to the same site, and publish again.':
    'Para el siguiente juego, añade una página al mismo sitio y vuelve a publicar.',
  'In Classroom, create an assignment, and add that address as a link. Classroom cannot run a game itself, or take a grade from one.':
    'En Classroom, crea una tarea y añade esa dirección como enlace. Classroom no puede ejecutar un juego ni recibir su nota.',
  'Pupils press “Copy result”, and paste it as a private comment. Paste those comments under “Results”, or use a form.':
    'El alumnado pulsa «Copiar resultado» y lo pega como comentario privado. Pega esos comentarios en «Resultados», o usa un formulario.',
  'These steps were tested on an imitation of Google Sites, so try the game as a pupil. Google may refuse a game with many pictures. Scores are not kept there from one visit to the next.':
    'Estos pasos se probaron en una imitación de Google Sites, así que prueba el juego como estudiante. Google puede rechazar un juego con muchas imágenes. Allí las puntuaciones no se guardan entre visitas.',
  'As a file. No automatic grade': 'Como archivo. Sin nota automática',
  'Download the file, and attach it to an assignment or a post.':
    'Descarga el archivo y adjúntalo a una tarea o publicación.',
  'Pupils download it, and open it in their browser. The preview in Teams may not run it, and Teams cannot take a grade from it.':
    'El alumnado lo descarga y lo abre en su navegador. La vista previa de Teams puede no ejecutarlo, y Teams no puede recibir su nota.',
  'On an iPad or a phone, a downloaded file may not run either. For those, choose “No web space” above, and post that link.':
    'En un iPad o un móvil, un archivo descargado puede no funcionar tampoco. Para ellos, elige arriba «Sin espacio web» y publica ese enlace.',
  'Pupils press “Copy result”, and send it to you. Paste their messages under “Results”, or use a form.':
    'El alumnado pulsa «Copiar resultado» y te lo envía. Pega sus mensajes en «Resultados», o usa un formulario.',
  'These steps have not been tried there. Try the game as a pupil before you set it.':
    'Estos pasos no se han probado allí. Prueba el juego como estudiante antes de asignarlo.',
  'Canvas, with SCORM': 'Canvas, con SCORM',
  'Open SCORM in your course’s menu, and upload the zip. If it is not there, choose “Canvas, without SCORM” above.':
    'Abre SCORM en el menú del curso y sube el zip. Si no aparece, elige arriba «Canvas, sin SCORM».',
  'Import it as a graded assignment.': 'Impórtalo como tarea calificada.',
  'Canvas, without SCORM': 'Canvas, sin SCORM',
  'Download the file, and upload it to your course’s Files.':
    'Descarga el archivo y súbelo a los Archivos del curso.',
  'Add it to a module as a File. Pupils play it there, or download it and open it.':
    'Añádelo a un módulo como Archivo. El alumnado juega allí, o lo descarga y lo abre.',
  'To show it inside a page, paste this in the HTML editor, with the numbers from the file’s address: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>':
    'Para mostrarlo en una página, pega esto en el editor HTML, con los números de la dirección del archivo: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>',
  'Blackboard, Brightspace or another platform': 'Blackboard, Brightspace u otra plataforma',
  'Add it to your course as a SCORM package (version 1.2), out of 100 points.':
    'Añádelo a tu curso como paquete SCORM (versión 1.2), sobre 100 puntos.',
  'A file': 'Un archivo',
  'For a projector, a shared drive or email': 'Para un proyector, una unidad compartida o el correo',
  'Download the file.': 'Descarga el archivo.',
  'Double-click it to play. It needs no internet.': 'Haz doble clic en él para jugar. No necesita internet.',
  'No web space': 'Sin espacio web',
  'A link and a QR code, through Google Sites': 'Un enlace y un código QR, con Google Sites',
  'Share that address, or paste it below to get a QR code.':
    'Comparte esa dirección, o pégala abajo para obtener un código QR.',
  'A link or QR code': 'Un enlace o código QR',
  'Where your school hosts these games': 'Si tu centro aloja estos juegos',
  'Share the link, or show the QR code. The whole game is inside the link, so a changed game has a new link.':
    'Comparte el enlace o muestra el código QR. Todo el juego va dentro del enlace, así que un juego cambiado tiene otro enlace.',
  'To put it inside a Canvas or Moodle page, paste the frame code in the HTML editor.':
    'Para ponerlo en una página de Canvas o Moodle, pega el código del marco en el editor HTML.',
  'My own website': 'Mi propio sitio web',
  'A snippet of HTML': 'Un fragmento de HTML',
  'Download each script and their licences, and put them on your site.':
    'Descarga cada script y sus licencias, y ponlos en tu sitio.',
  'Paste the snippet into your page. If your editor deletes it, use the div. The answers are readable in the page’s source.':
    'Pega el fragmento en tu página. Si tu editor lo borra, usa el div. Las respuestas se pueden leer en el código de la página.',
  Practise: 'Practicar',
  'Guess each word from its clue, letter by letter.': 'Adivinar cada palabra por su pista, letra a letra.',
  'Scramble, guess, then spell each word, over many games.':
    'Ordenar, adivinar y luego escribir cada palabra, en varias partidas.',
  'Hear each word, and type it once.': 'Oír cada palabra y escribirla una vez.',
  'Team quiz': 'Concurso por equipos',
  'The wheel of fortune, on the projector.': 'La ruleta, en el proyector.',
  'Spin the wheel': 'Girar la ruleta',
  'The wheel of fortune, for one player.': 'La ruleta, para una persona.',
  'A quick break': 'Un descanso',
  'Rock, paper, scissors. No words.': 'Piedra, papel o tijera. Sin palabras.',
  'Accents must be right (é is not e)': 'Exigir las tildes (é no es e)',
  'Words in one game': 'Palabras por partida',
  One: 'Una',
  'Teams, separated by commas': 'Equipos, separados por comas',
  'None: one player': 'Ninguno: una persona',
  'Turns for each puzzle': 'Turnos por panel',
  'Price of a vowel': 'Precio de una vocal',
  Free: 'Gratis',
  'Solving pays, for each tile still shut': 'Premio al resolver, por casilla tapada',
  'Your own wheel': 'Tu propia ruleta',
  'Keep the order of my list': 'Mantener el orden de mi lista',
  Letters: 'Letras',
  CAPITALS: 'MAYÚSCULAS',
  'small letters': 'minúsculas',
  'As in my list': 'Como en mi lista',
  'A wrong solution loses the puzzle': 'Una solución errónea pierde el panel',
  'Send a grade, although luck counts on the wheel': 'Enviar una nota, aunque en la ruleta influye la suerte',
  Colours: 'Colores',
  Light: 'Claros',
  Dark: 'Oscuros',
  'As the pupil’s device': 'Según el dispositivo',
  'Play sounds': 'Reproducir sonidos',
  All: 'Todas',
  'Misses allowed for each word': 'Fallos permitidos por palabra',
  'Half its letters': 'La mitad de sus letras',
  'Hints for each word': 'Ayudas por palabra',
  None: 'Ninguna',
  'Go on to the next word after a lost one': 'Pasar a la siguiente palabra tras perder una',
  'Spelling test: the letters must be typed in order': 'Dictado: las letras se escriben en orden',
  'In spelling, hide how long the word is': 'Al escribir, ocultar la longitud de la palabra',
  'Scramble: put the word’s own letters in order': 'Letras revueltas: ordenar las letras de la palabra',
  'Learn: scramble, guess, then spell each word, over many games':
    'Aprender: ordenar, adivinar y luego escribir cada palabra, en varias partidas',
  'Add a button that says the word aloud': 'Añadir un botón que dice la palabra',
  Picture: 'Imagen',
  'A bear with balloons': 'Un oso con globos',
  'A rocket among stars': 'Un cohete entre estrellas',
  'A garden with butterflies': 'Un jardín con mariposas',
  'Skip the opening menu': 'Saltar el menú inicial',
  Pictures: 'Imágenes',
  'Rock, paper, scissors': 'Piedra, papel o tijera',
  'Coal, water, sun': 'Carbón, agua, sol',
  'Best of how many throws': 'Al mejor de cuántas jugadas',
  'The computer': 'El ordenador',
  'Chooses by chance': 'Elige al azar',
  'Learns the player’s habits, and explains': 'Aprende los hábitos de quien juega y lo explica',
  'The file of the category “{name}” was not found. Put {name}.txt beside the master list.':
    'No se ha encontrado el archivo de la categoría «{name}». Pon {name}.txt junto a la lista maestra.',
  'Left out: the answer has no letter or digit to guess.':
    'Omitida: la respuesta no tiene letras ni cifras que adivinar.',
  'Left out: an answer can have at most 200 letters.':
    'Omitida: una respuesta puede tener 200 letras como máximo.',
  'Left out: a clue can have at most 2,000 characters.':
    'Omitida: una pista puede tener 2000 caracteres como máximo.',
  'The picture was left out: give a web address or a data address.':
    'Se ha omitido la imagen: usa una dirección web o de datos.',
  'The recording was left out: give a web address or a data address.':
    'Se ha omitido la grabación: usa una dirección web o de datos.',
  'Left out: it was taken for a title or a heading. To play it, move it among the words.':
    'Omitida: se ha tomado por un título o encabezado. Para jugarla, muévela entre las palabras.',
  'This line is played, but may be a title. If it is, remove it.':
    'Esta línea se juega, pero puede ser un título. Si lo es, quítala.',
  'A quote or a bracket has no partner, and is played as text. Close it, or remove it.':
    'Unas comillas o un corchete no tienen pareja y se juegan como texto. Ciérralos o quítalos.',
  'This row has fewer columns than the others. Check its separators.':
    'Esta fila tiene menos columnas que las demás. Revisa sus separadores.',
  'Left out: the question has no right answer that is a word or a number.':
    'Omitida: la pregunta no tiene una respuesta correcta que sea palabra o número.',
  'Left out: this part does not seem to hold the words.':
    'Omitida: esta parte no parece contener las palabras.',
  'Some text is in a column that is not used. Put one answer on each line, or name the columns.':
    'Hay texto en una columna que no se usa. Pon una respuesta por línea o indica qué contiene cada columna.',
  'It is unclear where the columns are. Use one separator on every line, or name the columns.':
    'No está claro dónde están las columnas. Usa el mismo separador en todas las líneas o indica qué contiene cada columna.',
  'The answer runs over several lines. Check its cell, or its quotes.':
    'La respuesta ocupa varias líneas. Revisa su celda o sus comillas.',
  'Some letters look garbled. Save the list as UTF-8, or give its language. For a list in a page, add <meta charset="utf-8">.':
    'Algunas letras se ven mal. Guarda la lista como UTF-8 o indica su idioma. Para una lista en una página, añade <meta charset="utf-8">.',
  'A cell shows an error in place of its value, and was taken as empty. Mend its formula.':
    'Una celda muestra un error en vez de su valor y se ha tomado como vacía. Corrige su fórmula.',
  'Pictures that were not used: {count}. Drop them into the builder as files.':
    'Imágenes que no se han usado: {count}. Suéltalas en el creador como archivos.',
  'Left out: this text is not part of a list. To play it, put it in the table.':
    'Omitido: este texto no forma parte de una lista. Para jugarlo, ponlo en la tabla.',
  'Left out: this part is of a kind that has no words to play.':
    'Omitida: esta parte es de un tipo sin palabras para jugar.',
  'If these lines name other files, give those files together with this one.':
    'Si estas líneas nombran otros archivos, añádelos junto con este.',
  'This workbook is damaged inside. Open it, and save it again as .xlsx or CSV.':
    'Este libro está dañado por dentro. Ábrelo y guárdalo de nuevo como .xlsx o CSV.',
  'The cells are spread past the limit of 1,000 columns or five million cells. Copy the list to the top of a new sheet.':
    'Las celdas superan el límite de 1000 columnas o cinco millones de celdas. Copia la lista al principio de una hoja nueva.',
  'This is an old or password-protected Office file. Save it as .xlsx, .docx or CSV, without a password.':
    'Es un archivo de Office antiguo o con contraseña. Guárdalo como .xlsx, .docx o CSV, sin contraseña.',
  'This file is cut short, as happens when a download stops early. Download or copy it again.':
    'Este archivo está incompleto, como cuando se corta una descarga. Descárgalo o cópialo de nuevo.',
  'This file is damaged, or has a password. Save it again without one.':
    'Este archivo está dañado o tiene contraseña. Guárdalo de nuevo sin ella.',
  'This is not a workbook, a text document or an H5P file. From a zip, take the lists out. From slides, copy the words and paste them.':
    'No es un libro, un documento de texto ni un archivo H5P. De un zip, saca las listas. De unas diapositivas, copia las palabras y pégalas.',
  'This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.':
    'Es un paquete de Anki. En Anki, exporta el mazo como notas en texto plano.',
  'This H5P file has no Fill in the Blanks, Flashcards or Crossword. Type or paste its words.':
    'Este archivo H5P no tiene Fill in the Blanks, Flashcards ni Crossword. Escribe o pega sus palabras.',
  'This XML file is not a Moodle glossary or quiz, or KVTML. Export it as one of those, or paste the words.':
    'Este XML no es un glosario o cuestionario de Moodle ni KVTML. Expórtalo como uno de ellos o pega las palabras.',
  'This XML file is cut short. Export it again.': 'Este archivo XML está incompleto. Expórtalo de nuevo.',
  'each line is one whole phrase': 'cada línea es una frase entera',
  '“{separator}” parts the columns': '«{separator}» separa las columnas',
  '“{end}” ends an entry, and “{separator}” parts it':
    '«{end}» termina una entrada y «{separator}» la divide',
  'the first row names the columns': 'la primera fila nombra las columnas',
  'the first row is a word': 'la primera fila es una palabra',
  'some lines are titles or categories': 'algunas líneas son títulos o categorías',
  'no line is a title or a category': 'ninguna línea es título ni categoría',
  'an indented line belongs to the one above it': 'una línea con sangría pertenece a la de arriba',
  'every bullet is a word': 'cada viñeta es una palabra',
  'spaces part the words': 'los espacios separan las palabras',
  'brackets hold the clue': 'los paréntesis contienen la pista',
  'the lines are numbered': 'las líneas están numeradas',
  'the numbers belong to the words': 'los números son parte de las palabras',
  'a clue runs on to the next line': 'una pista sigue en la línea siguiente',
  'a line with no clue is a word': 'una línea sin pista es una palabra',
  'each row is one entry': 'cada fila es una entrada',
  'words and meanings are on alternate lines': 'palabras y significados van en líneas alternas',
  'each column is a category, named at its top': 'cada columna es una categoría, con su nombre arriba',
  'every cell is a word': 'cada celda es una palabra',
  'one row has the words, and the next their clues': 'una fila tiene las palabras y la siguiente sus pistas',
  'each row is a category and its words': 'cada fila es una categoría con sus palabras',
  'a column that repeats is the category': 'una columna que se repite es la categoría',
  'there is no category column': 'no hay columna de categoría',
  'a category holds for the rows below it': 'una categoría vale para las filas de abajo',
  'a category holds for its own row': 'una categoría vale solo para su fila',
  'the next column is the clue': 'la columna siguiente es la pista',
  'there are no clues': 'no hay pistas',
  'the clue comes first': 'la pista va primero',
  'the word comes first': 'la palabra va primero',
  'tags around a word are formatting': 'las etiquetas que rodean una palabra son formato',
  'tags are part of the answer': 'las etiquetas son parte de la respuesta',
  'brackets hold a note, and a slash another answer':
    'los paréntesis contienen una nota y la barra, otra respuesta',
  'brackets and slashes are part of the answer': 'paréntesis y barras son parte de la respuesta',
  'the lines name the files beside this one': 'las líneas nombran los archivos que acompañan a este',
  'the lines are words': 'las líneas son palabras',
  'the sheet “{sheet}” is not words': 'la hoja «{sheet}» no contiene palabras',
  'the sheet “{sheet}” is words': 'la hoja «{sheet}» contiene palabras',
  'There is no game in this link. Ask for the whole link, or make one in the builder.':
    'No hay ningún juego en este enlace. Pide el enlace completo o crea uno en el creador.',
  'This link was cut short or damaged. Ask for the whole link, and copy all of it.':
    'Este enlace está cortado o dañado. Pide el enlace completo y cópialo entero.',
  'This game was made with a newer version. Open it with the player or builder that came with it.':
    'Este juego se hizo con una versión más nueva. Ábrelo con el reproductor o el creador que venía con él.',
  'This browser is too old for that. Use Chrome or Edge 111, Firefox 125, Safari 16.4 or later.':
    'Este navegador es demasiado antiguo. Usa Chrome o Edge 111, Firefox 125, Safari 16.4 o posteriores.',
  'This game is larger than the limit of 5 MB. Split its list into smaller ones.':
    'Este juego supera el límite de 5 MB. Divide su lista en otras más pequeñas.',
  'This code was cut short, mistyped or edited. Ask the pupil to copy it again.':
    'Este código está cortado, mal escrito o modificado. Pide que lo copien otra vez.',
  'This code is from a newer version of the games. Read it with the builder that made the game.':
    'Este código es de una versión más reciente de los juegos. Léelo con el creador que hizo el juego.',
} satisfies Table;
