import type { Table } from '../../locales/translate';

/** Arabic, model-translated. */
export default {
  Results: 'النتائج',
  '{name} is in your downloads.': '{name} في التنزيلات.',
  'The pictures were made smaller, so that they fit in one game.': 'صُغّرت الصور لتتسع لها لعبة واحدة.',
  '{name} is in your downloads. Unpack it to get a file for each activity.':
    '{name} في التنزيلات. فكّ ضغطه لتحصل على ملف لكل نشاط.',
  '{name} is in your downloads. Keep it somewhere other than this computer.':
    '{name} في التنزيلات. احفظه في مكان غير هذا الحاسوب.',
  'This is a new list, so it has its own scores. “{name}” is still in your library.':
    'هذه قائمة جديدة ولها نقاطها الخاصة. ما زالت «{name}» في مكتبتك.',
  '{title} (copy)': '{title} (نسخة)',
  'This new activity has the same options, and its own scores.':
    'لهذا النشاط الجديد الخيارات نفسها ونقاطه الخاصة.',
  '{title} (from the backup)': '{title} (من النسخة الاحتياطية)',
  'Files were dropped.': 'أُضيفت ملفات.',
  'Words to practise': 'كلمات للتدريب',
  'Undone: {label}': 'تم التراجع: {label}',
  'Done again: {label}': 'تمت الإعادة: {label}',
  '{count} row was read.|{count} rows were read.': 'الصفوف المقروءة: {count}.',
  'The list was replaced.': 'استُبدلت القائمة.',
  '{count} list was updated.|{count} lists were updated.': 'القوائم المحدَّثة: {count}.',
  'Pupils get the changes when you hand the game out again.':
    'تصل التغييرات إلى التلاميذ عندما توزّع اللعبة من جديد.',
  'That game is in your library already.': 'هذه اللعبة في مكتبتك من قبل.',
  '{count} file was placed.|{count} files were placed.': 'الملفات التي وُضعت في مكانها: {count}.',
  '{count} file waits below the table.|{count} files wait below the table.':
    'الملفات المنتظِرة تحت الجدول: {count}.',
  'Your library already has all that is in this backup.': 'في مكتبتك كل ما في هذه النسخة الاحتياطية.',
  'This browser did not open the folder. Press “Choose a folder” instead.':
    'لم يفتح هذا المتصفح المجلد. اضغط «اختيار مجلد» بدلًا من ذلك.',
  'Update {count} list|Update {count} lists': 'تحديث القوائم ({count})',
  'Takes the corrections. Your own rows, your pictures and the scores stay.':
    'يأخذ التصحيحات، وتبقى صفوفك وصورك والنقاط.',
  'Make {count} new activity|Make {count} new activities': 'إنشاء أنشطة جديدة ({count})',
  'One for each file, with the options that you have now.': 'نشاط لكل ملف، بخياراتك الحالية.',
  'One for each category in each file.': 'نشاط لكل فئة في كل ملف.',
  'Add to this list': 'إضافة إلى هذه القائمة',
  'Make one list': 'إنشاء قائمة واحدة',
  'Each file becomes a category.': 'يصبح كل ملف فئة.',
  'The words go at the end.': 'تُضاف الكلمات في النهاية.',
  'Replace this list': 'استبدال هذه القائمة',
  'Only the file’s words stay.': 'تبقى كلمات الملف فقط.',
  'What should become of these {number} lists?': 'ماذا نفعل بهذه القوائم ({number})؟',
  'What should become of “{name}”?': 'ماذا نفعل بالملف «{name}»؟',
  'There is no file in what you dropped.': 'لا يوجد ملف فيما أفلتّه.',
  '{count} activity is damaged or from a newer version, and cannot be opened here.|{count} activities are damaged or from a newer version, and cannot be opened here.':
    'أنشطة تالفة أو من إصدار أحدث ولا يمكن فتحها هنا: {count}.',
  'The title was changed.': 'غُيّر العنوان.',
  'The group was changed.': 'غُيّرت المجموعة.',
  'The destination was changed.': 'غُيّرت الوجهة.',
  'The options were changed.': 'غُيّرت الخيارات.',
  'The class list was changed.': 'تغيّرت قائمة الصف.',
  'The address was changed.': 'غُيّر الرابط.',
  '{name} does not fit: a game holds 5 MB. It waits below the table. Split the list to make room.':
    'لا مكان للملف {name}: تتسع اللعبة لـ 5 ميغابايت. إنه ينتظر تحت الجدول. قسّم القائمة لتوفير مكان.',
  'The file was placed.': 'وُضع الملف في مكانه.',
  'Your earlier words were replaced. To keep both lists, undo, and press “New like this”.':
    'استُبدلت كلماتك السابقة. للاحتفاظ بالقائمتين تراجع ثم اضغط «جديد مثل هذا».',
  'The pasted list was changed.': 'غُيّرت القائمة الملصقة.',
  'The list was read in another way.': 'قُرئت القائمة بطريقة أخرى.',
  'Those words were removed.': 'أُزيلت تلك الكلمات.',
  'Row {number} was changed.': 'غُيّر الصف {number}.',
  'The pasted lines became rows.': 'صارت الأسطر الملصقة صفوفًا.',
  'A row was added.': 'أُضيف صف.',
  'Row {number} was removed.': 'أُزيل الصف {number}.',
  'The picture was removed.': 'أُزيلت الصورة.',
  'The recording was removed.': 'أُزيل التسجيل.',
  'The files became rows. Check their words.': 'صارت الملفات صفوفًا. راجع كلماتها.',
  '{count} file was removed.|{count} files were removed.': 'الملفات المُزالة: {count}.',
  'Words and clues were swapped.': 'بُدّلت الكلمات والتلميحات.',
  'The list was cleared.': 'أُفرغت القائمة.',
  'Something is hidden here, and was left out.': 'هنا محتوى مخفي، وقد استُبعد.',
  '{name}: {text}': '{name}: {text}',
  'Make a game': 'أنشئ لعبة',
  Preview: 'معاينة',
  'This backup is cut short or damaged. Download or copy it again.':
    'هذه النسخة الاحتياطية ناقصة أو تالفة. نزّلها أو انسخها من جديد.',
  'This backup was made with a newer version. Open it with the builder that made it.':
    'أُنشئت هذه النسخة بإصدار أحدث. افتحها بالمنشئ الذي أنشأها.',
  '{count} copy was made, with its own scores.|{count} copies were made, with their own scores.':
    'النسخ المُنشأة، ولكل منها نقاطها: {count}.',
  '{text} The whole list is in the bin.': '{text} والقائمة الكاملة في سلة المحذوفات.',
  '{count} activity is now in the bin.|{count} activities are now in the bin.':
    'الأنشطة المنقولة إلى السلة: {count}.',
  '{count} activity was deleted for good.|{count} activities were deleted for good.':
    'الأنشطة المحذوفة نهائيًا: {count}.',
  '{count} activity was added to your library.|{count} activities were added to your library.':
    'الأنشطة المضافة إلى مكتبتك: {count}.',
  '{count} activity was restored.|{count} activities were restored.': 'الأنشطة المستعادة: {count}.',
  Untitled: 'بلا عنوان',
  'The microphone could not be used. Allow it in your browser, or drop a sound file.':
    'تعذّر استخدام الميكروفون. اسمح به في المتصفح أو أفلت ملفًا صوتيًا.',
  'This cannot be read as a picture. Save it as PNG or JPEG.': 'تتعذّر قراءته كصورة. احفظه بصيغة PNG أو JPEG.',
  'This cannot be read as a recording. Save it as MP3.': 'تتعذّر قراءته كتسجيل. احفظه بصيغة MP3.',
  'A recording can last {most} seconds at most. Trim it to the word.':
    'أقصى مدة للتسجيل {most} ثانية. اقتصر فيه على الكلمة.',
  'Nothing can be heard in this recording. Check the microphone.':
    'لا يُسمع شيء في هذا التسجيل. تحقق من الميكروفون.',
  'Correct the option that is marked in step 2.': 'صحّح الخيار المحدَّد في الخطوة 2.',
  'Many of these words have letters from another language. Check “Language of the words”.':
    'في كثير من هذه الكلمات حروف من لغة أخرى. راجع «لغة الكلمات».',
  'A link cannot carry pictures or recordings, so it has only the text clues. The file and the zip keep them.':
    'لا يحمل الرابط صورًا ولا تسجيلات، بل التلميحات النصية فقط. أما الملف وملف zip فيحتفظان بها.',
  'Google Sites forgets the stars that a pupil has won when the page closes. Choose “Practise” instead.':
    'ينسى Google Sites نجوم التلميذ عند إغلاق الصفحة. اختر «تدريب» بدلًا من ذلك.',
  'The form’s link cannot be used, so pupils will get no “Hand in” button.':
    'رابط النموذج غير صالح، فلن يظهر للتلاميذ زر «سلّم النتيجة».',
  '{count} row is left out. The table says why.|{count} rows are left out. The table says why.':
    'الصفوف المستبعدة: {count}. السبب مذكور في الجدول.',
  'Pupils will not get these files until you drop them on this page: {names}':
    'لن تصل هذه الملفات إلى التلاميذ حتى تفلتها على هذه الصفحة: {names}',
  '{count} file is not in the game yet. Place it below the table.|{count} files are not in the game yet. Place them below the table.':
    'ملفات ليست في اللعبة بعد: {count}. اختر لها كلمات تحت الجدول.',
  'Give each picture a text clue too, for pupils who cannot see it.':
    'أضف لكل صورة تلميحًا نصيًا أيضًا، لمن لا يستطيع رؤيتها.',
  Name: 'الاسم',
  Date: 'التاريخ',
  'QR code of the link': 'رمز QR للرابط',
  'Scan to play': 'امسح لتلعب',
  'Write the missing letters.': 'اكتب الحروف الناقصة.',
  'Answer key': 'الإجابات',
  'Spelling test': 'اختبار إملاء',
  'Look at each word, say it, cover it, write it, and check it.':
    'انظر إلى كل كلمة، وانطقها، وغطّها، واكتبها، ثم تحقق منها.',
  'The names were merged.': 'دُمجت الأسماء.',
  'The names were parted.': 'فُصلت الأسماء.',
  '{count} result was deleted.|{count} results were deleted.': 'النتائج المحذوفة: {count}.',
  '{count} result was added.|{count} results were added.': 'النتائج المضافة: {count}.',
  'No name': 'بلا اسم',
  Pupils: 'التلاميذ',
  Attempts: 'المحاولات',
  Words: 'الكلمات',
  Word: 'الكلمة',
  Missed: 'خطأ',
  'Right after a wrong spelling or a hint': 'صحيحة بعد تهجئة خاطئة أو مساعدة',
  Misspellings: 'الأخطاء الإملائية',
  Attempt: 'المحاولة',
  'Give the whole address, starting with https://.': 'أدخل الرابط كاملًا، وأوله https.',
  'No answer in this link is the word “code”. Type that word as the answer that is to hold the code, and copy the link again.':
    'ليس في هذا الرابط إجابة هي كلمة «رمز». اكتبها إجابةً عن السؤال الذي سيحمل الرمز، ثم انسخ الرابط من جديد.',
  'This is not a pre-filled link. Follow the steps above: the form’s ordinary link cannot be filled in.':
    'هذا ليس رابطًا معبّأً مسبقًا. اتبع الخطوات أعلاه، فالرابط العادي للنموذج لا يمكن تعبئته.',
  'There is no result code or Moodle report in this. A code starts with CGR1.':
    'ليس في هذا رمز نتيجة ولا تقرير من Moodle. يبدأ الرمز بـ CGR1.',
  'No activity in your library has this report’s words. Drop the game’s zip here, and then the report again.':
    'ليس في مكتبتك نشاط فيه كلمات هذا التقرير. أفلت هنا ملف zip للعبة، ثم التقرير من جديد.',
  'Nobody has played yet in this report.': 'لم يلعب أحد بعد في هذا التقرير.',
  'This report has no responses. In Moodle, tick “Summary of responses”, and download it again.':
    'ليس في هذا التقرير إجابات. فعّل «ملخص الإجابات» في Moodle ونزّله من جديد.',
  'Where is it going?': 'أين ستُستخدم؟',
  'Add your words': 'أضف كلماتك',
  Title: 'العنوان',
  'Rivers, week 3': 'الأنهار، الأسبوع 3',
  'This game needs no words. Any that you added are kept.': 'لا تحتاج هذه اللعبة إلى كلمات. ما أضفته محفوظ.',
  'What is it for?': 'ما الغرض منها؟',
  'Try it': 'جرّبها',
  'Sample words, until you add yours.': 'كلمات للتجربة حتى تضيف كلماتك.',
  'No score is recorded.': 'لا تُسجَّل النقاط.',
  'Test pupil': 'تلميذ تجريبي',
  'Pupils hand in at {name}': 'يسلّم التلاميذ نتائجهم في {name}',
  'Collect the results with a form': 'اجمع النتائج بنموذج',
  'In Google Forms or Microsoft Forms, make a form with one question for a short text, such as “Result code”. One form serves all your games.':
    'أنشئ في Google Forms أو Microsoft Forms نموذجًا فيه سؤال بإجابة نصية قصيرة، مثل «رمز النتيجة». يكفي نموذج واحد لكل ألعابك.',
  'In the form’s ⋮ or … menu, choose “Pre-fill form” or “Get pre-filled URL”. Type the word “code” as the answer, and copy the link.':
    'من قائمة ⋮ أو … في النموذج اختر التعبئة المسبقة. اكتب كلمة «رمز» إجابةً، وانسخ الرابط.',
  'If you like, add questions for the name and the score, and answer them with “name” and “percent”.':
    'إن شئت فأضف سؤالين للاسم والدرجة، وأجب عنهما بكلمتي «اسم» و«نسبة».',
  'Paste the link here, before you hand the game out. Later, download the form’s responses, and drop them on this page.':
    'الصق الرابط هنا قبل توزيع اللعبة. ثم نزّل ردود النموذج لاحقًا وأفلتها على هذه الصفحة.',
  'The form’s pre-filled link': 'رابط النموذج المعبّأ مسبقًا',
  'Try the form': 'جرّب النموذج',
  'It should open with a code filled in. Pupils get the same from “Hand in”, and then submit the form.':
    'يُفترض أن يُفتح وفيه رمز معبّأ. يرى التلاميذ الشيء نفسه عند ضغط «سلّم النتيجة»، ثم يرسلون النموذج.',
  '{count} word|{count} words': 'الكلمات: {count}',
  '{count} result|{count} results': 'النتائج: {count}',
  'Select {name}': 'تحديد {name}',
  '{count} row needs a look|{count} rows need a look': 'صفوف للمراجعة: {count}',
  Restore: 'استعادة',
  'Delete for good': 'حذف نهائي',
  Rename: 'إعادة تسمية',
  'New like this': 'جديد مثل هذا',
  Duplicate: 'تكرار',
  Delete: 'حذف',
  'Keep your library safe': 'احمِ مكتبتك',
  'Your library is in this browser alone. Clearing the browser’s data deletes it, and a private window forgets it. Safari also deletes it after seven days of use without a visit to this page.':
    'مكتبتك في هذا المتصفح وحده. مسح بيانات المتصفح يحذفها، والنافذة الخاصة تنساها. ويحذفها Safari أيضًا بعد سبعة أيام من الاستخدام دون زيارة هذه الصفحة.',
  'Do not move or rename this file: some browsers tie the library to its place.':
    'لا تنقل هذا الملف ولا تغيّر اسمه: بعض المتصفحات يربط المكتبة بمكانه.',
  'Save a backup': 'حفظ نسخة احتياطية',
  'Restore a backup': 'استعادة نسخة احتياطية',
  'Your last backup was on {date}.': 'آخر نسخة احتياطية كانت في {date}.',
  'You have saved no backup yet.': 'لم تحفظ نسخة احتياطية بعد.',
  'Restoring adds to your library, and overwrites nothing.': 'الاستعادة تضيف إلى مكتبتك ولا تكتب فوق شيء.',
  'Nothing matches your search.': 'لا شيء يطابق بحثك.',
  'The bin is empty.': 'السلة فارغة.',
  'Your library is empty. Press “New”, or drop your lists here: each file can become an activity.':
    'مكتبتك فارغة. اضغط «جديد» أو أفلت قوائمك هنا: يمكن أن يصبح كل ملف نشاطًا.',
  'The bin': 'السلة',
  'Your activities': 'أنشطتك',
  'Search titles, groups and words': 'ابحث في العناوين والمجموعات والكلمات',
  'Add files': 'إضافة ملفات',
  'Back to the library': 'العودة إلى المكتبة',
  'Bin ({number})': 'السلة ({number})',
  'Select all': 'تحديد الكل',
  'The player picks a category': 'يختار اللاعب فئة',
  'All words, mixed': 'كل الكلمات مخلوطة',
  'All words': 'كل الكلمات',
  'Which words are played': 'الكلمات التي تُلعب',
  'Only {name}': '{name} فقط',
  'This takes {takes}.': 'القيمة المطلوبة: {takes}.',
  'Language of the words': 'لغة الكلمات',
  'Another language': 'لغة أخرى',
  'Language of the buttons': 'لغة الأزرار',
  'More options': 'خيارات أخرى',
  'The text is selected. Press Ctrl+C or ⌘C to copy it.': 'النص محدَّد. اضغط Ctrl+C أو ⌘C لنسخه.',
  'The browser did not allow copying. Download the file, open it in a text editor, and copy all of it.':
    'لم يسمح المتصفح بالنسخ. نزّل الملف وافتحه في محرر نصوص وانسخه كله.',
  'Copied.': 'تم النسخ.',
  Copy: 'نسخ',
  'Copy: {label}': 'نسخ: {label}',
  'Download the SCORM zip': 'تنزيل حزمة SCORM',
  'Download the HTML file': 'تنزيل ملف HTML',
  'This link is too long for a QR code that a class can scan. Use fewer words or shorter clues, or share the link itself.':
    'هذا الرابط أطول من أن يحمله رمز QR يستطيع الصف مسحه. قلّل الكلمات أو اختصر التلميحات، أو شارك الرابط نفسه.',
  'Show the QR code': 'عرض رمز QR',
  'Download the QR code': 'تنزيل رمز QR',
  Close: 'إغلاق',
  'Copy the game’s code': 'نسخ شيفرة اللعبة',
  'The published address, for a QR code': 'الرابط المنشور، لإنشاء رمز QR',
  'A link needs the file play.html on a web site. If your school has put it on one, give its address below. If not, there is a way that needs no site of your own.':
    'يحتاج الرابط إلى وجود الملف play.html على موقع ويب. إن وضعته مدرستك على موقع فأدخل رابطه أدناه. وإلا فهناك طريقة لا تحتاج إلى موقع خاص بك.',
  'I have no web space': 'ليست لدي استضافة',
  'Where is play.html hosted?': 'أين يُستضاف play.html؟',
  'Beside this page': 'بجانب هذه الصفحة',
  'Open the link before you share it.': 'افتح الرابط قبل مشاركته.',
  'It works only if play.html, from the folder that this builder came in, is really at that address. Google Drive and OneDrive cannot host it.':
    'لا يعمل إلا إذا كان play.html، من مجلد هذا المنشئ، موجودًا فعلًا على ذلك الرابط. لا يمكن استضافته على Google Drive أو OneDrive.',
  Link: 'الرابط',
  'This link is long, and some mail and chat programs would cut it. Open it once after sending it.':
    'هذا الرابط طويل وقد تقطعه بعض برامج البريد والمحادثة. افتحه مرة بعد إرساله.',
  'Frame code': 'شيفرة الإطار',
  'The folder that will hold the scripts': 'المجلد الذي سيضم السكربتات',
  'Beside the page': 'بجانب الصفحة',
  'Download {name}': 'تنزيل {name}',
  Snippet: 'المقتطف',
  'Snippet as a div': 'المقتطف بصيغة div',
  'Your lists are kept in this browser. Nothing that you type here leaves this computer.':
    'تُحفظ قوائمك في هذا المتصفح. لا شيء مما تكتبه هنا يغادر هذا الحاسوب.',
  'This page in': 'لغة هذه الصفحة',
  'Library ({number})': 'المكتبة ({number})',
  Edit: 'تحرير',
  'On paper': 'على الورق',
  New: 'جديد',
  Undo: 'تراجع',
  Redo: 'إعادة',
  'This browser gives the builder no storage, so your work will be gone when you close this tab. Use another browser, or save a backup before you leave.':
    'لا يمنح هذا المتصفح المنشئَ مساحة تخزين، فسيضيع عملك عند إغلاق علامة التبويب. استخدم متصفحًا آخر أو احفظ نسخة احتياطية قبل المغادرة.',
  'This seems to be a private window, so your work will be gone when you close it. Use an ordinary window, or save a backup before you leave.':
    'يبدو أن هذه نافذة خاصة، فسيضيع عملك عند إغلاقها. استخدم نافذة عادية أو احفظ نسخة احتياطية قبل المغادرة.',
  'Your latest changes could not be saved: the browser’s storage is full or blocked. They stay here while this tab is open. Save a backup now.':
    'تعذّر حفظ تغييراتك الأخيرة: مساحة المتصفح ممتلئة أو محظورة. تبقى هنا ما دامت علامة التبويب مفتوحة. احفظ نسخة احتياطية الآن.',
  'It is left as it is, and goes into your backups.': 'تبقى هذه البيانات كما هي وتدخل في نسخك الاحتياطية.',
  'Working…': 'جارٍ العمل…',
  'There is {count} more note like these.|There are {count} more notes like these.':
    'ملاحظات أخرى مماثلة: {count}.',
  Cancel: 'إلغاء',
  'Worksheet: clues with blanks': 'ورقة عمل: تلميحات وفراغات',
  'Spelling test sheet': 'ورقة اختبار الإملاء',
  'Word list for home': 'قائمة كلمات للبيت',
  'Cards to cut out': 'بطاقات للقص',
  'The game’s own link': 'رابط اللعبة نفسها',
  'Only the first {most} words are printed.': 'تُطبع أول {most} كلمة فقط.',
  'Add at least one word in step 1.': 'أضف كلمة واحدة على الأقل في الخطوة 1.',
  Print: 'طباعة',
  'The sheets fit A4 and Letter, and are in the language of the game’s buttons. To keep them, choose “Save as PDF” as the printer.':
    'تناسب الأوراق مقاسي A4 وLetter، وهي بلغة أزرار اللعبة. للاحتفاظ بها اختر «حفظ بتنسيق PDF» بدل الطابعة.',
  'Is “{name}” the same pupil as “{other}”?': 'هل «{name}» هو نفسه «{other}»؟',
  Merge: 'ادمج',
  'Merge all of these': 'ادمج الكل',
  'Who is missing': 'من لم يسلّم',
  'No result yet ({number}):': 'بلا نتيجة بعد ({number}):',
  'Everyone has a result.': 'للجميع نتائج.',
  'Not on the class list:': 'ليسوا في قائمة الصف:',
  'Two pupils are called {name}, so their results would be mixed. Add an initial here, and press a name in the table to move an attempt.':
    'تلميذان اسمهما {name}، فستختلط نتائجهما. أضف هنا حرفًا يميّز بينهما، واضغط اسمًا في الجدول لنقل محاولة.',
  'Paste your class list, one name on each line': 'الصق قائمة صفك، اسمًا في كل سطر',
  'Use the class of “{name}”': 'استخدم صف «{name}»',
  'Hardest words': 'أصعب الكلمات',
  'No word gave any trouble.': 'لم تصعب أي كلمة على أحد.',
  '{missed} of {played} missed it': 'أخطأ فيها {missed} من {played}',
  'Make an activity of the {count} missed word|Make an activity of the {count} most missed words':
    'أنشئ نشاطًا من أكثر الكلمات خطأً ({count})',
  'Show fewer': 'اعرض أقل',
  'Show all': 'اعرض الكل',
  '{count} code is of an activity that is not in your library. Drop that game’s file or your backup here, and it will be counted.|{count} codes are of an activity that is not in your library. Drop that game’s file or your backup here, and they will be counted.':
    'رموز لنشاط ليس في مكتبتك: {count}. أفلت هنا ملف تلك اللعبة أو نسختك الاحتياطية لتُحتسب.',
  'Count the {number} with the same words here': 'احتسب هنا ما له الكلمات نفسها ({number})',
  'Some of these belong to an activity in the bin.': 'بعضها لنشاط في سلة المحذوفات.',
  '{count} result was here already.|{count} results were here already.': 'نتائج موجودة من قبل: {count}.',
  '{count} result that you deleted was left out.|{count} results that you deleted were left out.':
    'نتائج حذفتها من قبل فلم تُضف: {count}.',
  'Not counted:': 'لم يُحتسب:',
  'Line {line}': 'السطر {line}',
  'Paste anything with result codes in it': 'الصق أي نص فيه رموز نتائج',
  Add: 'أضف',
  'Choose files': 'اختيار ملفات',
  'Or drop them on this page: a form’s responses, e-mails, a classroom computer’s Results.txt, or Moodle’s Interactions report.':
    'أو أفلتها على هذه الصفحة: ردود نموذج، أو رسائل بريد، أو ملف Results.txt من حاسوب الصف، أو تقرير التفاعلات من Moodle.',
  Counted: 'المحتسبة',
  'Make an activity of the {count} missed word|Make an activity of the {count} missed words':
    'أنشئ نشاطًا من الكلمات الخاطئة ({count})',
  'This is the same pupil as': 'هذا التلميذ هو نفسه',
  'Every attempt': 'كل المحاولات',
  'Only attempt {number}': 'المحاولة {number} فقط',
  '“{name}” is someone else': '«{name}» شخص آخر',
  '{count} pupil|{count} pupils': 'التلاميذ: {count}',
  'Average {percent}': 'المتوسط: {percent}',
  'The attempt that counts': 'المحاولة المحتسبة',
  'The first': 'الأولى',
  'The best': 'الأفضل',
  'The latest': 'الأخيرة',
  'Export a spreadsheet': 'صدّر جدول بيانات',
  '{count} result is of a version of this list that is not in your library, so only its score is shown. Drop that version’s file or backup here.|{count} results are of a version of this list that is not in your library, so only their scores are shown. Drop that version’s file or backup here.':
    'نتائج لنسخة من هذه القائمة ليست في مكتبتك: {count}. تظهر درجاتها فقط. أفلت هنا ملف تلك النسخة أو نسختها الاحتياطية.',
  'No results yet': 'لا نتائج بعد',
  'Each finished game gives the pupil a result code. They can press “Copy result” and send it to you, or hand it in through a form that you set up in step 3.':
    'تعطي كل لعبة منتهية التلميذ رمز نتيجة. يمكنه نسخ النتيجة وإرسالها إليك، أو تسليمها بنموذج تعدّه في الخطوة 3.',
  'On a shared computer, press the cup in the game, and save its result codes.':
    'على حاسوب مشترك اضغط الكأس في اللعبة واحفظ الرموز.',
  'Results are reported by the pupils’ own browsers, and can be forged. They stay in this browser, and go into your backups.':
    'النتائج تبلّغ عنها متصفحات التلاميذ أنفسهم، ويمكن تزويرها. تبقى في هذا المتصفح وتدخل في نسخك الاحتياطية.',
  'Delete these results and names': 'احذف هذه النتائج والأسماء',
  Right: 'صحيحة',
  Score: 'الدرجة',
  'Empty: not played': 'فارغة: لم تُلعب',
  'This table is too large to show whole. The spreadsheet has all of it.':
    'هذا الجدول أكبر من أن يُعرض كاملًا. جدول البيانات فيه كل شيء.',
  'They differ': 'مختلفة',
  Group: 'المجموعة',
  'Year 4, spring': 'الصف الرابع، الربيع',
  '{count} activity is selected|{count} activities are selected': 'الأنشطة المحدَّدة: {count}',
  'Several at once': 'عدة أنشطة معًا',
  'Tick activities to download, group or change them together.':
    'حدّد أنشطة لتنزيلها أو تجميعها أو تغييرها معًا.',
  Download: 'تنزيل',
  'Make an activity of each category': 'إنشاء نشاط لكل فئة',
  'The word': 'الكلمة',
  'Its clue': 'تلميحها',
  'Its category': 'فئتها',
  'A picture': 'صورة',
  'Other right answers': 'إجابات صحيحة أخرى',
  'A note beside the word': 'ملاحظة بجانب الكلمة',
  'A recording': 'تسجيل',
  'Nothing to use': 'لا يُستخدم',
  'Read as: {taken}. Or:': 'قُرئت هكذا: {taken}. أو:',
  'The hidden parts of the file were read too, so pupils may see them.':
    'قُرئت أجزاء الملف المخفية أيضًا، وقد يراها التلاميذ.',
  'The file has hidden parts, which were not read.': 'في الملف أجزاء مخفية لم تُقرأ.',
  'Leave the hidden parts out': 'استبعاد الأجزاء المخفية',
  'Read the hidden parts too': 'قراءة الأجزاء المخفية أيضًا',
  'Column {number} holds': 'محتوى العمود {number}',
  Separator: 'الفاصل',
  'a tab': 'علامة جدولة',
  nothing: 'لا شيء',
  'Look for columns again': 'البحث عن أعمدة من جديد',
  'No columns: each line is one whole phrase': 'بلا أعمدة: كل سطر عبارة كاملة',
  'Pasted words': 'كلمات ملصقة',
  Change: 'تغيير',
  'Remove these words': 'إزالة هذه الكلمات',
  'The file was read as {encoding}. If letters look wrong, choose the language of the words in step 2.':
    'قُرئ الملف بترميز {encoding}. إن بدت الحروف خاطئة فاختر لغة الكلمات في الخطوة 2.',
  'Choose its word…': 'اختر كلمته…',
  'A new row': 'صف جديد',
  'Play {name}': 'تشغيل {name}',
  'Remove {name}': 'إزالة {name}',
  '{count} file waits for its word|{count} files wait for their words': 'ملفات تنتظر كلماتها: {count}',
  'Add a word with the same name, and the file joins it by itself.':
    'أضف كلمة بالاسم نفسه فينضم إليها الملف تلقائيًا.',
  'Use their names as words': 'استخدام أسمائها ككلمات',
  'Remove them all': 'إزالة الكل',
  '{label}, row {number}': '{label}، الصف {number}',
  'Add a picture to row {number}': 'إضافة صورة إلى الصف {number}',
  'Remove the picture of row {number}': 'إزالة صورة الصف {number}',
  'Stop recording': 'إيقاف التسجيل',
  'Play the recording of row {number}': 'تشغيل تسجيل الصف {number}',
  'Record your voice for row {number}': 'سجّل صوتك للصف {number}',
  'Also right': 'صحيح أيضًا',
  'Note beside it': 'ملاحظة بجانبها',
  'Remove the recording': 'إزالة التسجيل',
  'Add a sound file': 'إضافة ملف صوتي',
  'Add a sound file to row {number}': 'إضافة ملف صوتي إلى الصف {number}',
  'Remove row {number}': 'إزالة الصف {number}',
  Clue: 'التلميح',
  Category: 'الفئة',
  '{megabytes} of 5 MB': '{megabytes} من 5 ميغابايت',
  Previous: 'السابقة',
  Page: 'الصفحة',
  Next: 'التالية',
  'Add a word': 'إضافة كلمة',
  'Categories, other answers and notes': 'الفئات والإجابات الأخرى والملاحظات',
  'Swap words and clues': 'تبديل الكلمات والتلميحات',
  'Clear the list': 'إفراغ القائمة',
  '{count} word ready to play|{count} words ready to play': 'الكلمات الجاهزة للعب: {count}',
  'Show all rows': 'عرض كل الصفوف',
  'Show the {count} row that needs a look|Show the {count} rows that need a look':
    'عرض صفوف المراجعة ({count})',
  'Your words': 'كلماتك',
  'Picture, voice': 'صورة، صوت',
  'Paste more words, one on each line': 'الصق كلمات أخرى، كلمة في كل سطر',
  'Paste your list, one word or phrase on each line': 'الصق قائمتك، كلمة أو عبارة في كل سطر',
  'delta - where a river meets the sea': 'مصب - حيث يلتقي النهر بالبحر',
  'source - where a river starts': 'منبع - حيث يبدأ النهر',
  'Choose a folder': 'اختيار مجلد',
  'Or drop them on this page: Word, Excel, LibreOffice, CSV, text, Anki, Quizlet, a quiz, H5P, pictures, sounds, or a game made here.':
    'أو أفلتها على هذه الصفحة: Word وExcel وLibreOffice وCSV ونص وAnki وQuizlet واختبار وH5P وصور وأصوات، أو لعبة أُنشئت هنا.',
  'Read that way, the list has no “{name}”, so your words stay as they were.':
    'بهذه القراءة لا يوجد «{name}» في القائمة، لذلك تبقى كلماتك كما كانت.',
  'The library no longer has this file. Drop it again.': 'لم يعد هذا الملف في المكتبة. أفلته من جديد.',
  'The file {name} is missing. Drop it on this page.': 'الملف {name} مفقود. أفلته على هذه الصفحة.',
  'This recording may not play in Safari. Record it again, or drop its file again.':
    'قد لا يعمل هذا التسجيل في Safari. سجّله أو أفلت ملفه من جديد.',
  'Left out: it repeats row {first}.': 'مستبعد: يكرر الصف {first}.',
  'The platform will show this game as completed, with no grade, since luck counts in it.':
    'ستعرض المنصة هذه اللعبة مكتملة بلا درجة، لأن للحظ دورًا فيها.',
  'On a device with no voice for this language, a word with no clue, picture or recording is shown before it is typed. Record your voice to be sure.':
    'على جهاز ليس فيه صوت لهذه اللغة، تُعرض الكلمة التي لا تلميح لها ولا صورة ولا تسجيل قبل كتابتها. سجّل صوتك لتتأكد.',
  '{count} word has no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.|{count} words have no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.':
    'كلمات بلا تلميح: {count}، فستكون النتيجة حظًا في الغالب. أضف تلميحات أو دع التلاميذ يسمعون الكلمات.',
  'Say each word aloud': 'نطق كل كلمة',
  'Make it a spelling test': 'جعلها اختبار إملاء',
  'Your words have accents, but this spelling test accepts them without.':
    'في كلماتك علامات فوق الحروف، لكن هذا الاختبار يقبلها من دونها.',
  'Accents must be right': 'اشتراط صحة العلامات',
  Learn: 'تعلّم',
  Scramble: 'حروف مبعثرة',
  'Several ways to play are ticked. Pupils will get “{name}”.':
    'حُدّدت عدة طرق للعب. سيحصل التلاميذ على «{name}».',
  'Play “{name}” instead': 'استخدام «{name}» بدلًا منها',
  'On a platform, only the first {most} words are learned and graded.':
    'على المنصة تُتعلَّم أول {most} كلمة فقط وتُحتسب درجتها.',
  'Pupils would each pick a category, and be graded on different words. That makes their grades unequal.':
    'سيختار كل تلميذ فئة ويُقيَّم على كلمات مختلفة، فلا تتكافأ الدرجات.',
  'Mix all the words': 'خلط كل الكلمات',
  'One lost word ends this game, and the words after it count as missed.':
    'خسارة كلمة واحدة تنهي اللعبة، وتُحسب الكلمات التالية خاطئة.',
  'Go on after a lost word': 'المتابعة بعد خسارة كلمة',
  'Red, Blue': 'الأحمر، الأزرق',
  'The platform will show this game as completed, with no grade, since teams play it.':
    'ستعرض المنصة هذه اللعبة مكتملة بلا درجة، لأنها تُلعب بالفرق.',
  'Send a grade anyway': 'إرسال درجة رغم ذلك',
  'Give the web address of play.html, starting with https://. A file on a disk opens for nobody else.':
    'أدخل رابط play.html على الويب، وأوله https. الملف الموجود على القرص لا يُفتح لغيرك.',
  'This game is too large for a link, which holds 2,000,000 characters. Use the HTML file or the zip.':
    'هذه اللعبة أكبر من أن يحملها رابط، فحدّه مليونا حرف. استخدم ملف HTML أو zip.',
  'A graded game plays at most {most} words.': 'أقصى عدد كلمات اللعبة ذات الدرجة {most}.',
  'With a grade': 'مع درجة',
  'Download the zip. Do not unpack it.': 'نزّل ملف zip ولا تفكّ ضغطه.',
  'In your course, turn on Edit mode, choose “Add an activity or resource”, then “SCORM package”.':
    'في مقررك فعّل وضع التحرير، واختر «إضافة نشاط أو مورد» ثم «حزمة SCORM».',
  'Drop the zip into “Package file”. Leave “Maximum grade” at 100.':
    'أفلت ملف zip في حقل الحزمة. اترك الدرجة القصوى 100.',
  'For a test: under “Attempts management”, set “Number of attempts” to 1. Under “Appearance”, set “Disable preview mode” to Yes, since a preview shows the answers.':
    'للاختبار: في إدارة المحاولات اجعل عددها 1. وفي «المظهر» عطّل وضع المعاينة لأنه يُظهر الإجابات.',
  'For practice: leave attempts unlimited, with the highest counting. A pupil who has seen the answers can then reach 100.':
    'للتدريب: اترك المحاولات بلا حد مع احتساب أعلاها. عندئذ يمكن لمن رأى الإجابات بلوغ 100.',
  'Save. To see which words were hard, open the activity’s Reports, and choose “Interactions report”. Download it, and drop the file on this page.':
    'احفظ. لمعرفة الكلمات الصعبة افتح تقارير النشاط واختر «تقرير التفاعلات». نزّله وأفلت الملف على هذه الصفحة.',
  'Through Google Sites. No automatic grade': 'عبر Google Sites. بلا درجة تلقائية',
  'Copy the game’s code with the button below.': 'انسخ شيفرة اللعبة بالزر أدناه.',
  'At sites.google.com, open or make a site. Choose “Embed”, then “Embed code”. Paste, insert it, and drag the box to be large.':
    'في sites.google.com افتح موقعًا أو أنشئه. اختر «تضمين» ثم «رمز التضمين». الصق وأدرج، ثم كبّر المربع.',
  'Press “Publish”. Under “Who can view my site”, choose your school or “Public”. Then copy the address with the link button.':
    'اضغط «نشر». وتحت «من يمكنه عرض موقعي» اختر مدرستك أو «عام». ثم انسخ العنوان بزر الرابط.',
  'For the next game, add a page to the same site, and publish again.':
    'للعبة التالية أضف صفحة إلى الموقع نفسه وانشر من جديد.',
  'In Classroom, create an assignment, and add that address as a link. Classroom cannot run a game itself, or take a grade from one.':
    'في Classroom أنشئ واجبًا وأضف ذلك الرابط. لا يستطيع Classroom تشغيل لعبة ولا أخذ درجة منها.',
  'Pupils press “Copy result”, and paste it as a private comment. Paste those comments under “Results”, or use a form.':
    'ينسخ التلاميذ النتيجة ويلصقونها في تعليق خاص. الصق تلك التعليقات في «النتائج»، أو استخدم نموذجًا.',
  'These steps were tested on an imitation of Google Sites, so try the game as a pupil. Google may refuse a game with many pictures. Scores are not kept there from one visit to the next.':
    'جُرّبت هذه الخطوات على نسخة تحاكي Google Sites، فجرّب اللعبة كتلميذ. قد يرفض Google لعبة كثيرة الصور. ولا تُحفظ النقاط هناك بين زيارة وأخرى.',
  'As a file. No automatic grade': 'كملف. بلا درجة تلقائية',
  'Download the file, and attach it to an assignment or a post.': 'نزّل الملف وأرفقه بواجب أو منشور.',
  'Pupils download it, and open it in their browser. The preview in Teams may not run it, and Teams cannot take a grade from it.':
    'ينزّله التلاميذ ويفتحونه في المتصفح. قد لا تشغّله معاينة Teams، ولا يستطيع Teams أخذ درجة منه.',
  'On an iPad or a phone, a downloaded file may not run either. For those, choose “No web space” above, and post that link.':
    'على iPad أو الهاتف قد لا يعمل الملف المنزَّل أيضًا. لهذه الأجهزة اختر «بلا استضافة» أعلاه وانشر ذلك الرابط.',
  'Pupils press “Copy result”, and send it to you. Paste their messages under “Results”, or use a form.':
    'ينسخ التلاميذ النتيجة ويرسلونها إليك. الصق رسائلهم في «النتائج»، أو استخدم نموذجًا.',
  'These steps have not been tried there. Try the game as a pupil before you set it.':
    'لم تُجرَّب هذه الخطوات هناك. جرّب اللعبة كتلميذ قبل تكليف التلاميذ بها.',
  'Canvas, with SCORM': 'Canvas مع SCORM',
  'Open SCORM in your course’s menu, and upload the zip. If it is not there, choose “Canvas, without SCORM” above.':
    'افتح SCORM من قائمة المقرر وارفع ملف zip. إن لم تجده فاختر «Canvas بلا SCORM» أعلاه.',
  'Import it as a graded assignment.': 'استورده كواجب له درجة.',
  'Canvas, without SCORM': 'Canvas بلا SCORM',
  'Download the file, and upload it to your course’s Files.': 'نزّل الملف وارفعه إلى ملفات المقرر.',
  'Add it to a module as a File. Pupils play it there, or download it and open it.':
    'أضفه إلى وحدة كملف. يلعب التلاميذ هناك أو ينزّلونه ويفتحونه.',
  'To show it inside a page, paste this in the HTML editor, with the numbers from the file’s address: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>':
    'لعرضه داخل صفحة الصق هذا في محرر HTML، مع الأرقام الواردة في رابط الملف: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>',
  'Blackboard, Brightspace or another platform': 'Blackboard أو Brightspace أو منصة أخرى',
  'Add it to your course as a SCORM package (version 1.2), out of 100 points.':
    'أضفه إلى مقررك كحزمة SCORM (الإصدار 1.2) من 100 نقطة.',
  'A file': 'ملف',
  'For a projector, a shared drive or email': 'لجهاز العرض أو مجلد مشترك أو البريد',
  'Download the file.': 'نزّل الملف.',
  'Double-click it to play. It needs no internet.': 'انقر عليه مرتين لتلعب. لا يحتاج إلى الإنترنت.',
  'No web space': 'بلا استضافة',
  'A link and a QR code, through Google Sites': 'رابط ورمز QR عبر Google Sites',
  'Share that address, or paste it below to get a QR code.':
    'شارك ذلك الرابط، أو الصقه أدناه لتحصل على رمز QR.',
  'A link or QR code': 'رابط أو رمز QR',
  'Where your school hosts these games': 'إن كانت مدرستك تستضيف هذه الألعاب',
  'Share the link, or show the QR code. The whole game is inside the link, so a changed game has a new link.':
    'شارك الرابط أو اعرض رمز QR. اللعبة كلها داخل الرابط، فللّعبة المعدَّلة رابط جديد.',
  'To put it inside a Canvas or Moodle page, paste the frame code in the HTML editor.':
    'لوضعها داخل صفحة Canvas أو Moodle الصق شيفرة الإطار في محرر HTML.',
  'My own website': 'موقعي الخاص',
  'A snippet of HTML': 'مقتطف HTML',
  'Download each script and their licences, and put them on your site.':
    'نزّل كل سكربت وتراخيصها وضعها على موقعك.',
  'Paste the snippet into your page. If your editor deletes it, use the div. The answers are readable in the page’s source.':
    'الصق المقتطف في صفحتك. إن حذفه المحرر فاستخدم صيغة div. يمكن قراءة الإجابات في مصدر الصفحة.',
  Practise: 'تدريب',
  'Guess each word from its clue, letter by letter.': 'تخمين كل كلمة من تلميحها حرفًا حرفًا.',
  'Scramble, guess, then spell each word, over many games.':
    'ترتيب كل كلمة ثم تخمينها ثم كتابتها، على مدى ألعاب عدة.',
  'Hear each word, and type it once.': 'سماع كل كلمة وكتابتها مرة واحدة.',
  'Team quiz': 'مسابقة فرق',
  'The wheel of fortune, on the projector.': 'عجلة الحظ على جهاز العرض.',
  'Spin the wheel': 'أدر العجلة',
  'The wheel of fortune, for one player.': 'عجلة الحظ للاعب واحد.',
  'A quick break': 'استراحة قصيرة',
  'Rock, paper, scissors. No words.': 'حجر، ورقة، مقص. بلا كلمات.',
  'Accents must be right (é is not e)': 'اشتراط صحة العلامات (é غير e)',
  'Words in one game': 'عدد الكلمات في اللعبة',
  One: 'واحدة',
  'Teams, separated by commas': 'الفرق، مفصولة بفواصل',
  'None: one player': 'بلا فرق: لاعب واحد',
  'Turns for each puzzle': 'الأدوار لكل لغز',
  'Price of a vowel': 'ثمن حرف العلة',
  Free: 'مجانًا',
  'Solving pays, for each tile still shut': 'مكافأة الحل عن كل خانة مغلقة',
  'Your own wheel': 'عجلتك الخاصة',
  'Keep the order of my list': 'إبقاء ترتيب قائمتي',
  Letters: 'الحروف',
  CAPITALS: 'حروف كبيرة',
  'small letters': 'حروف صغيرة',
  'As in my list': 'كما في قائمتي',
  'A wrong solution loses the puzzle': 'الحل الخاطئ يُخسر اللغز',
  'Send a grade, although luck counts on the wheel': 'إرسال درجة مع أن للحظ دورًا في العجلة',
  Colours: 'الألوان',
  Light: 'فاتحة',
  Dark: 'داكنة',
  'As the pupil’s device': 'حسب جهاز التلميذ',
  'Play sounds': 'تشغيل الأصوات',
  All: 'الكل',
  'Misses allowed for each word': 'الأخطاء المسموحة لكل كلمة',
  'Half its letters': 'نصف حروفها',
  'Hints for each word': 'المساعدات لكل كلمة',
  None: 'لا شيء',
  'Go on to the next word after a lost one': 'الانتقال إلى الكلمة التالية بعد خسارة كلمة',
  'Spelling test: the letters must be typed in order': 'اختبار إملاء: تُكتب الحروف بالترتيب',
  'In spelling, hide how long the word is': 'إخفاء طول الكلمة في الإملاء',
  'Scramble: put the word’s own letters in order': 'حروف مبعثرة: ترتيب حروف الكلمة',
  'Learn: scramble, guess, then spell each word, over many games':
    'تعلّم: ترتيب كل كلمة ثم تخمينها ثم كتابتها، على مدى ألعاب عدة',
  'Add a button that says the word aloud': 'إضافة زر ينطق الكلمة',
  Picture: 'الصورة',
  'A bear with balloons': 'دب وبالونات',
  'A rocket among stars': 'صاروخ بين النجوم',
  'A garden with butterflies': 'حديقة وفراشات',
  'Skip the opening menu': 'تخطي قائمة البداية',
  Pictures: 'الصور',
  'Rock, paper, scissors': 'حجر، ورقة، مقص',
  'Coal, water, sun': 'فحم، ماء، شمس',
  'Best of how many throws': 'الأفضل من كم جولة',
  'The computer': 'الحاسوب',
  'Chooses by chance': 'يختار عشوائيًا',
  'Learns the player’s habits, and explains': 'يتعلم عادات اللاعب ويشرح',
  'The file of the category “{name}” was not found. Put {name}.txt beside the master list.':
    'لم يُعثر على ملف الفئة «{name}». ضع {name}.txt بجانب القائمة الرئيسية.',
  'Left out: the answer has no letter or digit to guess.': 'مستبعد: ليس في الإجابة حرف أو رقم يُخمَّن.',
  'Left out: an answer can have at most 200 letters.': 'مستبعد: أقصى طول للإجابة 200 حرف.',
  'Left out: a clue can have at most 2,000 characters.': 'مستبعد: أقصى طول للتلميح 2000 حرف.',
  'The picture was left out: give a web address or a data address.':
    'استُبعدت الصورة: أدخل رابط ويب أو رابط بيانات.',
  'The recording was left out: give a web address or a data address.':
    'استُبعد التسجيل: أدخل رابط ويب أو رابط بيانات.',
  'Left out: it was taken for a title or a heading. To play it, move it among the words.':
    'مستبعد: اعتُبر عنوانًا. للعب به انقله بين الكلمات.',
  'This line is played, but may be a title. If it is, remove it.':
    'يُلعب هذا السطر، لكنه قد يكون عنوانًا. إن كان كذلك فاحذفه.',
  'A quote or a bracket has no partner, and is played as text. Close it, or remove it.':
    'علامة اقتباس أو قوس بلا نظير، وسيُلعب كنص. أغلقه أو احذفه.',
  'This row has fewer columns than the others. Check its separators.':
    'أعمدة هذا الصف أقل من غيره. تحقق من فواصله.',
  'Left out: the question has no right answer that is a word or a number.':
    'مستبعد: ليس للسؤال إجابة صحيحة هي كلمة أو عدد.',
  'Left out: this part does not seem to hold the words.': 'مستبعد: لا يبدو أن الكلمات في هذا الجزء.',
  'Some text is in a column that is not used. Put one answer on each line, or name the columns.':
    'يوجد نص في عمود غير مستخدم. ضع إجابة واحدة في كل سطر أو سمِّ الأعمدة.',
  'It is unclear where the columns are. Use one separator on every line, or name the columns.':
    'مواضع الأعمدة غير واضحة. استخدم فاصلًا واحدًا في كل الأسطر أو سمِّ الأعمدة.',
  'The answer runs over several lines. Check its cell, or its quotes.':
    'تمتد الإجابة على عدة أسطر. تحقق من خليتها أو من علامات التنصيص.',
  'Some letters look garbled. Save the list as UTF-8, or give its language. For a list in a page, add <meta charset="utf-8">.':
    'تبدو بعض الحروف مشوهة. احفظ القائمة بترميز UTF-8 أو حدّد لغتها. وللقائمة داخل صفحة أضف <meta charset="utf-8">.',
  'A cell shows an error in place of its value, and was taken as empty. Mend its formula.':
    'تعرض خلية خطأً بدل قيمتها فاعتُبرت فارغة. صحّح صيغتها.',
  'Pictures that were not used: {count}. Drop them into the builder as files.':
    'صور لم تُستخدم: {count}. أفلتها في المنشئ كملفات.',
  'Left out: this text is not part of a list. To play it, put it in the table.':
    'مستبعد: هذا النص ليس جزءًا من قائمة. للعب به ضعه في الجدول.',
  'Left out: this part is of a kind that has no words to play.':
    'مستبعد: هذا الجزء من نوع لا كلمات فيه للعب.',
  'If these lines name other files, give those files together with this one.':
    'إن كانت هذه الأسطر أسماء ملفات أخرى فأضفها مع هذا الملف.',
  'This workbook is damaged inside. Open it, and save it again as .xlsx or CSV.':
    'هذا المصنف تالف. افتحه واحفظه من جديد بصيغة xlsx أو CSV.',
  'The cells are spread past the limit of 1,000 columns or five million cells. Copy the list to the top of a new sheet.':
    'تتجاوز الخلايا حد 1000 عمود أو خمسة ملايين خلية. انسخ القائمة إلى أعلى ورقة جديدة.',
  'This is an old or password-protected Office file. Save it as .xlsx, .docx or CSV, without a password.':
    'هذا ملف Office قديم أو محمي. احفظه بصيغة xlsx أو docx أو CSV بلا كلمة مرور.',
  'This file is cut short, as happens when a download stops early. Download or copy it again.':
    'هذا الملف ناقص، كما يحدث عند انقطاع التنزيل. نزّله أو انسخه من جديد.',
  'This file is damaged, or has a password. Save it again without one.':
    'هذا الملف تالف أو له كلمة مرور. احفظه من جديد من دونها.',
  'This is not a workbook, a text document or an H5P file. From a zip, take the lists out. From slides, copy the words and paste them.':
    'ليس هذا مصنفًا ولا مستندًا نصيًا ولا ملف H5P. من ملف zip أخرج القوائم، ومن الشرائح انسخ الكلمات والصقها.',
  'This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.':
    'هذه حزمة Anki. صدّر الرزمة من Anki كملاحظات بنص عادي.',
  'This H5P file has no Fill in the Blanks, Flashcards or Crossword. Type or paste its words.':
    'ليس في ملف H5P هذا Fill in the Blanks ولا Flashcards ولا Crossword. اكتب كلماته أو الصقها.',
  'This XML file is not a Moodle glossary or quiz, or KVTML. Export it as one of those, or paste the words.':
    'ملف XML هذا ليس مسردًا أو اختبارًا من Moodle ولا KVTML. صدّره بإحدى هذه الصيغ أو الصق الكلمات.',
  'This XML file is cut short. Export it again.': 'ملف XML هذا ناقص. صدّره من جديد.',
  'each line is one whole phrase': 'كل سطر عبارة كاملة',
  '“{separator}” parts the columns': '«{separator}» يفصل الأعمدة',
  '“{end}” ends an entry, and “{separator}” parts it': '«{end}» ينهي المدخل و«{separator}» يقسمه',
  'the first row names the columns': 'الصف الأول أسماء الأعمدة',
  'the first row is a word': 'الصف الأول كلمة',
  'some lines are titles or categories': 'بعض الأسطر عناوين أو فئات',
  'no line is a title or a category': 'لا سطر منها عنوان أو فئة',
  'an indented line belongs to the one above it': 'السطر المُزاح يتبع الذي فوقه',
  'every bullet is a word': 'كل نقطة كلمة',
  'spaces part the words': 'المسافات تفصل الكلمات',
  'brackets hold the clue': 'ما بين القوسين تلميح',
  'the lines are numbered': 'الأسطر مرقّمة',
  'the numbers belong to the words': 'الأرقام جزء من الكلمات',
  'a clue runs on to the next line': 'يمتد التلميح إلى السطر التالي',
  'a line with no clue is a word': 'السطر الذي بلا تلميح كلمة',
  'each row is one entry': 'كل صف مدخل واحد',
  'words and meanings are on alternate lines': 'الكلمات ومعانيها في أسطر متناوبة',
  'each column is a category, named at its top': 'كل عمود فئة اسمها في أعلاه',
  'every cell is a word': 'كل خلية كلمة',
  'one row has the words, and the next their clues': 'صف للكلمات والذي يليه لتلميحاتها',
  'each row is a category and its words': 'كل صف فئة وكلماتها',
  'a column that repeats is the category': 'العمود المتكرر هو الفئة',
  'there is no category column': 'لا يوجد عمود للفئة',
  'a category holds for the rows below it': 'تسري الفئة على الصفوف التي تحتها',
  'a category holds for its own row': 'تسري الفئة على صفها فقط',
  'the next column is the clue': 'العمود التالي هو التلميح',
  'there are no clues': 'لا توجد تلميحات',
  'the clue comes first': 'التلميح أولًا',
  'the word comes first': 'الكلمة أولًا',
  'tags around a word are formatting': 'الوسوم حول الكلمة تنسيق',
  'tags are part of the answer': 'الوسوم جزء من الإجابة',
  'brackets hold a note, and a slash another answer': 'ما بين القوسين ملاحظة وبعد الشرطة المائلة إجابة أخرى',
  'brackets and slashes are part of the answer': 'الأقواس والشرطات المائلة جزء من الإجابة',
  'the lines name the files beside this one': 'الأسطر أسماء الملفات المرافقة',
  'the lines are words': 'الأسطر كلمات',
  'the sheet “{sheet}” is not words': 'الورقة «{sheet}» ليست كلمات',
  'the sheet “{sheet}” is words': 'الورقة «{sheet}» كلمات',
  'There is no game in this link. Ask for the whole link, or make one in the builder.':
    'لا لعبة في هذا الرابط. اطلب الرابط كاملًا أو أنشئ واحدًا في المنشئ.',
  'This link was cut short or damaged. Ask for the whole link, and copy all of it.':
    'هذا الرابط ناقص أو تالف. اطلبه كاملًا وانسخه كله.',
  'This game was made with a newer version. Open it with the player or builder that came with it.':
    'أُنشئت هذه اللعبة بإصدار أحدث. افتحها بالمشغّل أو المنشئ المرافق لها.',
  'This browser is too old for that. Use Chrome or Edge 111, Firefox 125, Safari 16.4 or later.':
    'هذا المتصفح قديم. استخدم Chrome أو Edge 111 أو Firefox 125 أو Safari 16.4 أو أحدث.',
  'This game is larger than the limit of 5 MB. Split its list into smaller ones.':
    'تتجاوز هذه اللعبة حد 5 ميغابايت. قسّم قائمتها إلى قوائم أصغر.',
  'This code was cut short, mistyped or edited. Ask the pupil to copy it again.':
    'هذا الرمز مبتور أو كُتب خطأً أو عُدّل. اطلب من التلميذ نسخه من جديد.',
  'This code is from a newer version of the games. Read it with the builder that made the game.':
    'هذا الرمز من إصدار أحدث للألعاب. اقرأه بأداة الإنشاء التي صنعت اللعبة.',
} satisfies Table;
