import type { Table } from '../../locales/translate';

/** Portuguese, model-translated. */
export default {
  Results: 'Resultados',
  '{name} is in your downloads.': '{name} está nos seus downloads.',
  'The pictures were made smaller, so that they fit in one game.':
    'As imagens foram reduzidas para caberem em um jogo.',
  '{name} is in your downloads. Unpack it to get a file for each activity.':
    '{name} está nos seus downloads. Descompacte-o para ter um arquivo por atividade.',
  '{name} is in your downloads. Keep it somewhere other than this computer.':
    '{name} está nos seus downloads. Guarde-o fora deste computador.',
  'This is a new list, so it has its own scores. “{name}” is still in your library.':
    'Esta lista é nova e tem pontuações próprias. “{name}” continua na sua biblioteca.',
  '{title} (copy)': '{title} (cópia)',
  'This new activity has the same options, and its own scores.':
    'Esta nova atividade tem as mesmas opções e pontuações próprias.',
  '{title} (from the backup)': '{title} (do backup)',
  'Files were dropped.': 'Arquivos foram adicionados.',
  'Words to practise': 'Palavras para praticar',
  'Undone: {label}': 'Desfeito: {label}',
  'Done again: {label}': 'Refeito: {label}',
  '{count} row was read.|{count} rows were read.': {
    one: '{count} linha foi lida.',
    other: '{count} linhas foram lidas.',
  },
  'The list was replaced.': 'A lista foi substituída.',
  '{count} list was updated.|{count} lists were updated.': {
    one: '{count} lista foi atualizada.',
    other: '{count} listas foram atualizadas.',
  },
  'Pupils get the changes when you hand the game out again.':
    'Os alunos recebem as mudanças quando você distribuir o jogo de novo.',
  'That game is in your library already.': 'Esse jogo já está na sua biblioteca.',
  '{count} file was placed.|{count} files were placed.': {
    one: '{count} arquivo foi colocado.',
    other: '{count} arquivos foram colocados.',
  },
  '{count} file waits below the table.|{count} files wait below the table.': {
    one: '{count} arquivo aguarda abaixo da tabela.',
    other: '{count} arquivos aguardam abaixo da tabela.',
  },
  'Your library already has all that is in this backup.':
    'Sua biblioteca já tem tudo o que está neste backup.',
  'This browser did not open the folder. Press “Choose a folder” instead.':
    'Este navegador não abriu a pasta. Pressione “Escolher uma pasta”.',
  'Update {count} list|Update {count} lists': {
    one: 'Atualizar {count} lista',
    other: 'Atualizar {count} listas',
  },
  'Takes the corrections. Your own rows, your pictures and the scores stay.':
    'Aplica as correções. Suas linhas, suas imagens e as pontuações ficam.',
  'Make {count} new activity|Make {count} new activities': {
    one: 'Criar {count} nova atividade',
    other: 'Criar {count} novas atividades',
  },
  'One for each file, with the options that you have now.': 'Uma por arquivo, com as opções atuais.',
  'One for each category in each file.': 'Uma por categoria de cada arquivo.',
  'Add to this list': 'Adicionar a esta lista',
  'Make one list': 'Criar uma só lista',
  'Each file becomes a category.': 'Cada arquivo vira uma categoria.',
  'The words go at the end.': 'As palavras vão para o fim.',
  'Replace this list': 'Substituir esta lista',
  'Only the file’s words stay.': 'Só ficam as palavras do arquivo.',
  'What should become of these {number} lists?': 'O que fazer com estas {number} listas?',
  'What should become of “{name}”?': 'O que fazer com “{name}”?',
  'There is no file in what you dropped.': 'Não há nenhum arquivo no que você soltou.',
  '{count} activity is damaged or from a newer version, and cannot be opened here.|{count} activities are damaged or from a newer version, and cannot be opened here.':
    {
      one: '{count} atividade está danificada ou é de uma versão mais nova, e não abre aqui.',
      other: '{count} atividades estão danificadas ou são de uma versão mais nova, e não abrem aqui.',
    },
  'The title was changed.': 'O título foi alterado.',
  'The group was changed.': 'O grupo foi alterado.',
  'The destination was changed.': 'O destino foi alterado.',
  'The options were changed.': 'As opções foram alteradas.',
  'The class list was changed.': 'A lista da turma foi alterada.',
  'The address was changed.': 'O endereço foi alterado.',
  '{name} does not fit: a game holds 5 MB. It waits below the table. Split the list to make room.':
    '{name} não cabe: um jogo comporta 5 MB. Ele aguarda abaixo da tabela. Divida a lista para abrir espaço.',
  'The file was placed.': 'O arquivo foi colocado.',
  'Your earlier words were replaced. To keep both lists, undo, and press “New like this”.':
    'Suas palavras anteriores foram substituídas. Para manter as duas listas, desfaça e pressione “Nova como esta”.',
  'The pasted list was changed.': 'A lista colada foi alterada.',
  'The list was read in another way.': 'A lista foi lida de outro modo.',
  'Those words were removed.': 'Essas palavras foram removidas.',
  'Row {number} was changed.': 'A linha {number} foi alterada.',
  'The pasted lines became rows.': 'O texto colado virou linhas.',
  'A row was added.': 'Uma linha foi adicionada.',
  'Row {number} was removed.': 'A linha {number} foi removida.',
  'The picture was removed.': 'A imagem foi removida.',
  'The recording was removed.': 'A gravação foi removida.',
  'The files became rows. Check their words.': 'Os arquivos viraram linhas. Confira as palavras.',
  '{count} file was removed.|{count} files were removed.': {
    one: '{count} arquivo foi removido.',
    other: '{count} arquivos foram removidos.',
  },
  'Words and clues were swapped.': 'Palavras e pistas foram trocadas.',
  'The list was cleared.': 'A lista foi esvaziada.',
  'Something is hidden here, and was left out.': 'Há algo oculto aqui, que ficou de fora.',
  '{name}: {text}': '{name}: {text}',
  'Make a game': 'Crie um jogo',
  Preview: 'Prévia',
  'This backup is cut short or damaged. Download or copy it again.':
    'Este backup está incompleto ou danificado. Baixe-o ou copie-o de novo.',
  'This backup was made with a newer version. Open it with the builder that made it.':
    'Este backup foi feito com uma versão mais nova. Abra-o no criador que o fez.',
  '{count} copy was made, with its own scores.|{count} copies were made, with their own scores.': {
    one: '{count} cópia foi criada, com pontuações próprias.',
    other: '{count} cópias foram criadas, com pontuações próprias.',
  },
  '{text} The whole list is in the bin.': '{text} A lista inteira está na lixeira.',
  '{count} activity is now in the bin.|{count} activities are now in the bin.': {
    one: '{count} atividade foi para a lixeira.',
    other: '{count} atividades foram para a lixeira.',
  },
  '{count} activity was deleted for good.|{count} activities were deleted for good.': {
    one: '{count} atividade foi excluída de vez.',
    other: '{count} atividades foram excluídas de vez.',
  },
  '{count} activity was added to your library.|{count} activities were added to your library.': {
    one: '{count} atividade foi adicionada à sua biblioteca.',
    other: '{count} atividades foram adicionadas à sua biblioteca.',
  },
  '{count} activity was restored.|{count} activities were restored.': {
    one: '{count} atividade foi restaurada.',
    other: '{count} atividades foram restauradas.',
  },
  Untitled: 'Sem título',
  'The microphone could not be used. Allow it in your browser, or drop a sound file.':
    'Não foi possível usar o microfone. Permita-o no navegador ou solte um arquivo de som.',
  'This cannot be read as a picture. Save it as PNG or JPEG.':
    'Não é possível ler como imagem. Salve como PNG ou JPEG.',
  'This cannot be read as a recording. Save it as MP3.': 'Não é possível ler como gravação. Salve como MP3.',
  'A recording can last {most} seconds at most. Trim it to the word.':
    'Uma gravação pode durar até {most} segundos. Corte-a para ficar só a palavra.',
  'Nothing can be heard in this recording. Check the microphone.':
    'Não se ouve nada nesta gravação. Confira o microfone.',
  'Correct the option that is marked in step 2.': 'Corrija a opção marcada no passo 2.',
  'Many of these words have letters from another language. Check “Language of the words”.':
    'Muitas destas palavras têm letras de outro idioma. Confira “Idioma das palavras”.',
  'A link cannot carry pictures or recordings, so it has only the text clues. The file and the zip keep them.':
    'Um link não leva imagens nem gravações, só as pistas de texto. O arquivo e o zip as mantêm.',
  'Google Sites forgets the stars that a pupil has won when the page closes. Choose “Practise” instead.':
    'O Google Sites esquece as estrelas ganhas quando a página fecha. Escolha “Praticar”.',
  'The form’s link cannot be used, so pupils will get no “Hand in” button.':
    'O link do formulário não serve, então os alunos não terão o botão “Entregar”.',
  '{count} row is left out. The table says why.|{count} rows are left out. The table says why.': {
    one: '{count} linha fica de fora. A tabela diz por quê.',
    other: '{count} linhas ficam de fora. A tabela diz por quê.',
  },
  'Pupils will not get these files until you drop them on this page: {names}':
    'Os alunos só recebem estes arquivos depois que você os soltar nesta página: {names}',
  '{count} file is not in the game yet. Place it below the table.|{count} files are not in the game yet. Place them below the table.':
    {
      one: '{count} arquivo ainda não está no jogo. Coloque-o abaixo da tabela.',
      other: '{count} arquivos ainda não estão no jogo. Coloque-os abaixo da tabela.',
    },
  'Give each picture a text clue too, for pupils who cannot see it.':
    'Dê também uma pista de texto a cada imagem, para quem não pode vê-la.',
  Name: 'Nome',
  Date: 'Data',
  'QR code of the link': 'Código QR do link',
  'Scan to play': 'Escaneie para jogar',
  'Write the missing letters.': 'Escreva as letras que faltam.',
  'Answer key': 'Gabarito',
  'Spelling test': 'Ditado',
  'Look at each word, say it, cover it, write it, and check it.':
    'Olhe cada palavra, diga, cubra, escreva e confira.',
  'The names were merged.': 'Os nomes foram unidos.',
  'The names were parted.': 'Os nomes foram separados.',
  '{count} result was deleted.|{count} results were deleted.': {
    one: '{count} resultado foi excluído.',
    other: '{count} resultados foram excluídos.',
  },
  '{count} result was added.|{count} results were added.': {
    one: '{count} resultado foi adicionado.',
    other: '{count} resultados foram adicionados.',
  },
  'No name': 'Sem nome',
  Pupils: 'Alunos',
  Attempts: 'Tentativas',
  Words: 'Palavras',
  Word: 'Palavra',
  Missed: 'Errada',
  'Right after a wrong spelling or a hint': 'Certa após um erro de escrita ou uma ajuda',
  Misspellings: 'Erros de grafia',
  Attempt: 'Tentativa',
  'Give the whole address, starting with https://.': 'Informe o endereço completo, começando por https://.',
  'No answer in this link is the word “code”. Type that word as the answer that is to hold the code, and copy the link again.':
    'Nenhuma resposta deste link é a palavra “código”. Digite-a como resposta da pergunta que vai receber o código e copie o link de novo.',
  'This is not a pre-filled link. Follow the steps above: the form’s ordinary link cannot be filled in.':
    'Este não é um link pré-preenchido. Siga os passos acima: o link comum do formulário não pode ser preenchido.',
  'There is no result code or Moodle report in this. A code starts with CGR1.':
    'Aqui não há código de resultado nem relatório do Moodle. Um código começa com CGR1.',
  'No activity in your library has this report’s words. Drop the game’s zip here, and then the report again.':
    'Nenhuma atividade da sua biblioteca tem as palavras deste relatório. Solte aqui o zip do jogo e depois o relatório de novo.',
  'Nobody has played yet in this report.': 'Neste relatório ninguém jogou ainda.',
  'This report has no responses. In Moodle, tick “Summary of responses”, and download it again.':
    'Este relatório não tem respostas. No Moodle, marque “Resumo das respostas” e baixe-o de novo.',
  'Where is it going?': 'Para onde vai?',
  'Add your words': 'Adicione suas palavras',
  Title: 'Título',
  'Rivers, week 3': 'Os rios, semana 3',
  'This game needs no words. Any that you added are kept.':
    'Este jogo não precisa de palavras. As que você adicionou ficam guardadas.',
  'What is it for?': 'Para que serve?',
  'Try it': 'Experimente',
  'Sample words, until you add yours.': 'Palavras de exemplo, até você adicionar as suas.',
  'No score is recorded.': 'A pontuação não é registrada.',
  'Test pupil': 'Aluno de teste',
  'Pupils hand in at {name}': 'Os alunos entregam em {name}',
  'Collect the results with a form': 'Recolher os resultados com um formulário',
  'In Google Forms or Microsoft Forms, make a form with one question for a short text, such as “Result code”. One form serves all your games.':
    'No Google Forms ou no Microsoft Forms, crie um formulário com uma pergunta de texto curto, como “Código do resultado”. Um formulário serve para todos os seus jogos.',
  'In the form’s ⋮ or … menu, choose “Pre-fill form” or “Get pre-filled URL”. Type the word “code” as the answer, and copy the link.':
    'No menu ⋮ ou … do formulário, escolha a opção de pré-preencher. Digite a palavra “código” como resposta e copie o link.',
  'If you like, add questions for the name and the score, and answer them with “name” and “percent”.':
    'Se quiser, adicione perguntas para o nome e a nota, e responda-as com “nome” e “porcentagem”.',
  'Paste the link here, before you hand the game out. Later, download the form’s responses, and drop them on this page.':
    'Cole o link aqui antes de distribuir o jogo. Depois, baixe as respostas do formulário e solte-as nesta página.',
  'The form’s pre-filled link': 'O link pré-preenchido do formulário',
  'Try the form': 'Testar o formulário',
  'It should open with a code filled in. Pupils get the same from “Hand in”, and then submit the form.':
    'Ele deve abrir com um código já preenchido. Os alunos veem o mesmo em “Entregar” e depois enviam o formulário.',
  '{count} word|{count} words': { one: '{count} palavra', other: '{count} palavras' },
  '{count} result|{count} results': { one: '{count} resultado', other: '{count} resultados' },
  'Select {name}': 'Selecionar {name}',
  '{count} row needs a look|{count} rows need a look': {
    one: '{count} linha para conferir',
    other: '{count} linhas para conferir',
  },
  Restore: 'Restaurar',
  'Delete for good': 'Excluir de vez',
  Rename: 'Renomear',
  'New like this': 'Nova como esta',
  Duplicate: 'Duplicar',
  Delete: 'Excluir',
  'Keep your library safe': 'Proteja sua biblioteca',
  'Your library is in this browser alone. Clearing the browser’s data deletes it, and a private window forgets it. Safari also deletes it after seven days of use without a visit to this page.':
    'Sua biblioteca fica só neste navegador. Limpar os dados do navegador a apaga, e uma janela privada a esquece. O Safari também a apaga após sete dias de uso sem visita a esta página.',
  'Do not move or rename this file: some browsers tie the library to its place.':
    'Não mova nem renomeie este arquivo: alguns navegadores ligam a biblioteca ao local dele.',
  'Save a backup': 'Salvar um backup',
  'Restore a backup': 'Restaurar um backup',
  'Your last backup was on {date}.': 'Seu último backup foi em {date}.',
  'You have saved no backup yet.': 'Você ainda não salvou nenhum backup.',
  'Restoring adds to your library, and overwrites nothing.':
    'Restaurar acrescenta à sua biblioteca e não sobrescreve nada.',
  'Nothing matches your search.': 'Nada corresponde à sua busca.',
  'The bin is empty.': 'A lixeira está vazia.',
  'Your library is empty. Press “New”, or drop your lists here: each file can become an activity.':
    'Sua biblioteca está vazia. Pressione “Nova” ou solte suas listas aqui: cada arquivo pode virar uma atividade.',
  'The bin': 'A lixeira',
  'Your activities': 'Suas atividades',
  'Search titles, groups and words': 'Buscar títulos, grupos e palavras',
  'Add files': 'Adicionar arquivos',
  'Back to the library': 'Voltar à biblioteca',
  'Bin ({number})': 'Lixeira ({number})',
  'Select all': 'Selecionar tudo',
  'The player picks a category': 'Quem joga escolhe uma categoria',
  'All words, mixed': 'Todas as palavras, misturadas',
  'All words': 'Todas as palavras',
  'Which words are played': 'Quais palavras entram no jogo',
  'Only {name}': 'Só {name}',
  'This takes {takes}.': 'Valor esperado: {takes}.',
  'Language of the words': 'Idioma das palavras',
  'Another language': 'Outro idioma',
  'Language of the buttons': 'Idioma dos botões',
  'More options': 'Mais opções',
  'The text is selected. Press Ctrl+C or ⌘C to copy it.':
    'O texto está selecionado. Pressione Ctrl+C ou ⌘C para copiar.',
  'The browser did not allow copying. Download the file, open it in a text editor, and copy all of it.':
    'O navegador não permitiu copiar. Baixe o arquivo, abra-o em um editor de texto e copie tudo.',
  'Copied.': 'Copiado.',
  Copy: 'Copiar',
  'Copy: {label}': 'Copiar: {label}',
  'Download the SCORM zip': 'Baixar o zip SCORM',
  'Download the HTML file': 'Baixar o arquivo HTML',
  'This link is too long for a QR code that a class can scan. Use fewer words or shorter clues, or share the link itself.':
    'Este link é longo demais para um código QR que a turma consiga escanear. Use menos palavras ou pistas mais curtas, ou compartilhe o link.',
  'Show the QR code': 'Mostrar o código QR',
  'Download the QR code': 'Baixar o código QR',
  Close: 'Fechar',
  'Copy the game’s code': 'Copiar o código do jogo',
  'The published address, for a QR code': 'O endereço publicado, para um código QR',
  'A link needs the file play.html on a web site. If your school has put it on one, give its address below. If not, there is a way that needs no site of your own.':
    'Um link precisa do arquivo play.html em um site. Se a sua escola o colocou em um, informe o endereço abaixo. Se não, há um jeito que dispensa site próprio.',
  'I have no web space': 'Não tenho hospedagem',
  'Where is play.html hosted?': 'Onde o play.html está hospedado?',
  'Beside this page': 'Ao lado desta página',
  'Open the link before you share it.': 'Abra o link antes de compartilhar.',
  'It works only if play.html, from the folder that this builder came in, is really at that address. Google Drive and OneDrive cannot host it.':
    'Ele só funciona se o play.html, da pasta em que veio este criador, estiver mesmo nesse endereço. O Google Drive e o OneDrive não podem hospedá-lo.',
  Link: 'Link',
  'This link is long, and some mail and chat programs would cut it. Open it once after sending it.':
    'Este link é longo, e alguns programas de e-mail ou chat o cortariam. Abra-o uma vez depois de enviar.',
  'Frame code': 'Código do quadro',
  'The folder that will hold the scripts': 'A pasta que terá os scripts',
  'Beside the page': 'Ao lado da página',
  'Download {name}': 'Baixar {name}',
  Snippet: 'Trecho',
  'Snippet as a div': 'Trecho como div',
  'Your lists are kept in this browser. Nothing that you type here leaves this computer.':
    'Suas listas ficam neste navegador. Nada do que você digita aqui sai deste computador.',
  'This page in': 'Esta página em',
  'Library ({number})': 'Biblioteca ({number})',
  Edit: 'Editar',
  'On paper': 'No papel',
  New: 'Nova',
  Undo: 'Desfazer',
  Redo: 'Refazer',
  'This browser gives the builder no storage, so your work will be gone when you close this tab. Use another browser, or save a backup before you leave.':
    'Este navegador não dá armazenamento ao criador: seu trabalho some ao fechar esta aba. Use outro navegador ou salve um backup antes de sair.',
  'This seems to be a private window, so your work will be gone when you close it. Use an ordinary window, or save a backup before you leave.':
    'Esta parece ser uma janela privada: seu trabalho some ao fechá-la. Use uma janela normal ou salve um backup antes de sair.',
  'Your latest changes could not be saved: the browser’s storage is full or blocked. They stay here while this tab is open. Save a backup now.':
    'Não foi possível salvar suas últimas alterações: o armazenamento do navegador está cheio ou bloqueado. Elas ficam aqui enquanto a aba estiver aberta. Salve um backup agora.',
  'It is left as it is, and goes into your backups.': 'Esses dados ficam intactos e entram nos seus backups.',
  'Working…': 'Processando…',
  'There is {count} more note like these.|There are {count} more notes like these.': {
    one: 'Há mais {count} aviso como estes.',
    other: 'Há mais {count} avisos como estes.',
  },
  Cancel: 'Cancelar',
  'Worksheet: clues with blanks': 'Folha de exercícios: pistas com lacunas',
  'Spelling test sheet': 'Folha de ditado',
  'Word list for home': 'Lista de palavras para casa',
  'Cards to cut out': 'Cartões para recortar',
  'The game’s own link': 'O link do próprio jogo',
  'Only the first {most} words are printed.': 'Só as primeiras {most} palavras são impressas.',
  'Add at least one word in step 1.': 'Adicione pelo menos uma palavra no passo 1.',
  Print: 'Imprimir',
  'The sheets fit A4 and Letter, and are in the language of the game’s buttons. To keep them, choose “Save as PDF” as the printer.':
    'As folhas cabem em A4 e Carta, e ficam no idioma dos botões do jogo. Para guardá-las, escolha “Salvar como PDF” como impressora.',
  'Is “{name}” the same pupil as “{other}”?': '“{name}” é a mesma pessoa que “{other}”?',
  Merge: 'Unir',
  'Merge all of these': 'Unir todos',
  'Who is missing': 'Quem falta',
  'No result yet ({number}):': 'Ainda sem resultado ({number}):',
  'Everyone has a result.': 'Todos têm resultado.',
  'Not on the class list:': 'Fora da lista da turma:',
  'Two pupils are called {name}, so their results would be mixed. Add an initial here, and press a name in the table to move an attempt.':
    'Dois alunos se chamam {name}, então os resultados se misturariam. Acrescente aqui uma inicial, e pressione um nome na tabela para mover uma tentativa.',
  'Paste your class list, one name on each line': 'Cole a lista da turma, um nome em cada linha',
  'Use the class of “{name}”': 'Usar a turma de “{name}”',
  'Hardest words': 'As palavras mais difíceis',
  'No word gave any trouble.': 'Nenhuma palavra deu trabalho.',
  '{missed} of {played} missed it': 'Erros: {missed} de {played}',
  'Make an activity of the {count} missed word|Make an activity of the {count} most missed words': {
    one: 'Criar uma atividade com {count} palavra muito errada',
    other: 'Criar uma atividade com as {count} palavras mais erradas',
  },
  'Show fewer': 'Mostrar menos',
  'Show all': 'Mostrar todas',
  '{count} code is of an activity that is not in your library. Drop that game’s file or your backup here, and it will be counted.|{count} codes are of an activity that is not in your library. Drop that game’s file or your backup here, and they will be counted.':
    {
      one: '{count} código é de uma atividade que não está na sua biblioteca. Solte aqui o arquivo desse jogo ou seu backup, e ele será contado.',
      other:
        '{count} códigos são de uma atividade que não está na sua biblioteca. Solte aqui o arquivo desse jogo ou seu backup, e eles serão contados.',
    },
  'Count the {number} with the same words here': 'Contar aqui os que têm as mesmas palavras ({number})',
  'Some of these belong to an activity in the bin.': 'Alguns são de uma atividade que está na lixeira.',
  '{count} result was here already.|{count} results were here already.': {
    one: '{count} resultado já estava aqui.',
    other: '{count} resultados já estavam aqui.',
  },
  '{count} result that you deleted was left out.|{count} results that you deleted were left out.': {
    one: '{count} resultado que você excluiu ficou de fora.',
    other: '{count} resultados que você excluiu ficaram de fora.',
  },
  'Not counted:': 'Não contado:',
  'Line {line}': 'Linha {line}',
  'Paste anything with result codes in it': 'Cole qualquer texto com códigos de resultado',
  Add: 'Adicionar',
  'Choose files': 'Escolher arquivos',
  'Or drop them on this page: a form’s responses, e-mails, a classroom computer’s Results.txt, or Moodle’s Interactions report.':
    'Ou solte-os nesta página: respostas de um formulário, e-mails, o Results.txt de um computador da sala ou o relatório de interações do Moodle.',
  Counted: 'Conta',
  'Make an activity of the {count} missed word|Make an activity of the {count} missed words': {
    one: 'Criar uma atividade com {count} palavra errada',
    other: 'Criar uma atividade com as {count} palavras erradas',
  },
  'This is the same pupil as': 'É a mesma pessoa que',
  'Every attempt': 'Todas as tentativas',
  'Only attempt {number}': 'Só a tentativa {number}',
  '“{name}” is someone else': '“{name}” é outra pessoa',
  '{count} pupil|{count} pupils': { one: '{count} aluno', other: '{count} alunos' },
  'Average {percent}': 'Média: {percent}',
  'The attempt that counts': 'A tentativa que conta',
  'The first': 'A primeira',
  'The best': 'A melhor',
  'The latest': 'A última',
  'Export a spreadsheet': 'Exportar uma planilha',
  '{count} result is of a version of this list that is not in your library, so only its score is shown. Drop that version’s file or backup here.|{count} results are of a version of this list that is not in your library, so only their scores are shown. Drop that version’s file or backup here.':
    {
      one: '{count} resultado é de uma versão desta lista que não está na sua biblioteca, então só a nota aparece. Solte aqui o arquivo ou o backup dessa versão.',
      other:
        '{count} resultados são de uma versão desta lista que não está na sua biblioteca, então só as notas aparecem. Solte aqui o arquivo ou o backup dessa versão.',
    },
  'No results yet': 'Ainda não há resultados',
  'Each finished game gives the pupil a result code. They can press “Copy result” and send it to you, or hand it in through a form that you set up in step 3.':
    'Cada jogo terminado dá ao aluno um código de resultado. Ele pode pressionar “Copiar resultado” e enviá-lo a você, ou entregá-lo por um formulário que você prepara no passo 3.',
  'On a shared computer, press the cup in the game, and save its result codes.':
    'Em um computador compartilhado, pressione a taça no jogo e salve os códigos.',
  'Results are reported by the pupils’ own browsers, and can be forged. They stay in this browser, and go into your backups.':
    'Os resultados são informados pelo navegador de cada aluno e podem ser falsificados. Ficam neste navegador e vão para seus backups.',
  'Delete these results and names': 'Excluir estes resultados e nomes',
  Right: 'Certa',
  Score: 'Nota',
  'Empty: not played': 'Vazio: não jogada',
  'This table is too large to show whole. The spreadsheet has all of it.':
    'Esta tabela é grande demais para aparecer inteira. A planilha tem tudo.',
  'They differ': 'Variam',
  Group: 'Grupo',
  'Year 4, spring': '4.º ano, 1.º bimestre',
  '{count} activity is selected|{count} activities are selected': {
    one: '{count} atividade selecionada',
    other: '{count} atividades selecionadas',
  },
  'Several at once': 'Várias de uma vez',
  'Tick activities to download, group or change them together.':
    'Marque atividades para baixar, agrupar ou alterar juntas.',
  Download: 'Baixar',
  'Make an activity of each category': 'Criar uma atividade por categoria',
  'The word': 'A palavra',
  'Its clue': 'A pista',
  'Its category': 'A categoria',
  'A picture': 'Uma imagem',
  'Other right answers': 'Outras respostas certas',
  'A note beside the word': 'Uma nota ao lado da palavra',
  'A recording': 'Uma gravação',
  'Nothing to use': 'Nada a usar',
  'Read as: {taken}. Or:': 'Lido assim: {taken}. Ou:',
  'The hidden parts of the file were read too, so pupils may see them.':
    'As partes ocultas do arquivo também foram lidas, e os alunos podem vê-las.',
  'The file has hidden parts, which were not read.': 'O arquivo tem partes ocultas, que não foram lidas.',
  'Leave the hidden parts out': 'Deixar as partes ocultas de fora',
  'Read the hidden parts too': 'Ler também as partes ocultas',
  'Column {number} holds': 'A coluna {number} contém',
  Separator: 'Separador',
  'a tab': 'uma tabulação',
  nothing: 'nada',
  'Look for columns again': 'Procurar colunas de novo',
  'No columns: each line is one whole phrase': 'Sem colunas: cada linha é uma frase inteira',
  'Pasted words': 'Palavras coladas',
  Change: 'Alterar',
  'Remove these words': 'Remover estas palavras',
  'The file was read as {encoding}. If letters look wrong, choose the language of the words in step 2.':
    'O arquivo foi lido como {encoding}. Se as letras estiverem erradas, escolha o idioma das palavras no passo 2.',
  'Choose its word…': 'Escolha a palavra…',
  'A new row': 'Uma nova linha',
  'Play {name}': 'Ouvir {name}',
  'Remove {name}': 'Remover {name}',
  '{count} file waits for its word|{count} files wait for their words': {
    one: '{count} arquivo aguarda sua palavra',
    other: '{count} arquivos aguardam suas palavras',
  },
  'Add a word with the same name, and the file joins it by itself.':
    'Adicione uma palavra com o mesmo nome, e o arquivo se junta a ela sozinho.',
  'Use their names as words': 'Usar os nomes como palavras',
  'Remove them all': 'Remover todos',
  '{label}, row {number}': '{label}, linha {number}',
  'Add a picture to row {number}': 'Adicionar uma imagem à linha {number}',
  'Remove the picture of row {number}': 'Remover a imagem da linha {number}',
  'Stop recording': 'Parar a gravação',
  'Play the recording of row {number}': 'Ouvir a gravação da linha {number}',
  'Record your voice for row {number}': 'Gravar sua voz para a linha {number}',
  'Also right': 'Também vale',
  'Note beside it': 'Nota ao lado',
  'Remove the recording': 'Remover a gravação',
  'Add a sound file': 'Adicionar um arquivo de som',
  'Add a sound file to row {number}': 'Adicionar um arquivo de som à linha {number}',
  'Remove row {number}': 'Remover a linha {number}',
  Clue: 'Pista',
  Category: 'Categoria',
  '{megabytes} of 5 MB': '{megabytes} de 5 MB',
  Previous: 'Anterior',
  Page: 'Página',
  Next: 'Próxima',
  'Add a word': 'Adicionar uma palavra',
  'Categories, other answers and notes': 'Categorias, outras respostas e notas',
  'Swap words and clues': 'Trocar palavras e pistas',
  'Clear the list': 'Esvaziar a lista',
  '{count} word ready to play|{count} words ready to play': {
    one: '{count} palavra pronta para jogar',
    other: '{count} palavras prontas para jogar',
  },
  'Show all rows': 'Mostrar todas as linhas',
  'Show the {count} row that needs a look|Show the {count} rows that need a look': {
    one: 'Mostrar {count} linha para conferir',
    other: 'Mostrar as {count} linhas para conferir',
  },
  'Your words': 'Suas palavras',
  'Picture, voice': 'Imagem, voz',
  'Paste more words, one on each line': 'Cole mais palavras, uma em cada linha',
  'Paste your list, one word or phrase on each line': 'Cole sua lista, uma palavra ou frase em cada linha',
  'delta - where a river meets the sea': 'foz - onde um rio encontra o mar',
  'source - where a river starts': 'nascente - onde um rio começa',
  'Choose a folder': 'Escolher uma pasta',
  'Or drop them on this page: Word, Excel, LibreOffice, CSV, text, Anki, Quizlet, a quiz, H5P, pictures, sounds, or a game made here.':
    'Ou solte-os nesta página: Word, Excel, LibreOffice, CSV, texto, Anki, Quizlet, um quiz, H5P, imagens, sons ou um jogo feito aqui.',
  'Read that way, the list has no “{name}”, so your words stay as they were.':
    'Lida assim, a lista não tem “{name}”, então suas palavras ficam como estavam.',
  'The library no longer has this file. Drop it again.':
    'A biblioteca não tem mais este arquivo. Solte-o de novo.',
  'The file {name} is missing. Drop it on this page.': 'Falta o arquivo {name}. Solte-o nesta página.',
  'This recording may not play in Safari. Record it again, or drop its file again.':
    'Esta gravação pode não tocar no Safari. Grave de novo ou solte o arquivo outra vez.',
  'Left out: it repeats row {first}.': 'De fora: repete a linha {first}.',
  'The platform will show this game as completed, with no grade, since luck counts in it.':
    'A plataforma mostrará este jogo como concluído, sem nota, pois a sorte conta.',
  'On a device with no voice for this language, a word with no clue, picture or recording is shown before it is typed. Record your voice to be sure.':
    'Em um aparelho sem voz para este idioma, uma palavra sem dica, imagem ou gravação é mostrada antes de ser digitada. Grave sua voz para garantir.',
  '{count} word has no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.|{count} words have no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.':
    {
      one: '{count} palavra não tem pista, então a pontuação seria quase só sorte. Adicione pistas ou deixe os alunos ouvirem as palavras.',
      other:
        '{count} palavras não têm pista, então a pontuação seria quase só sorte. Adicione pistas ou deixe os alunos ouvirem as palavras.',
    },
  'Say each word aloud': 'Dizer cada palavra em voz alta',
  'Make it a spelling test': 'Transformar em ditado',
  'Your words have accents, but this spelling test accepts them without.':
    'Suas palavras têm acentos, mas este ditado as aceita sem eles.',
  'Accents must be right': 'Exigir os acentos',
  Learn: 'Aprender',
  Scramble: 'Letras embaralhadas',
  'Several ways to play are ticked. Pupils will get “{name}”.':
    'Há vários modos de jogo marcados. Os alunos terão “{name}”.',
  'Play “{name}” instead': 'Usar “{name}” no lugar',
  'On a platform, only the first {most} words are learned and graded.':
    'Em uma plataforma, só as primeiras {most} palavras são aprendidas e avaliadas.',
  'Pupils would each pick a category, and be graded on different words. That makes their grades unequal.':
    'Cada aluno escolheria uma categoria e seria avaliado com palavras diferentes. As notas ficariam desiguais.',
  'Mix all the words': 'Misturar todas as palavras',
  'One lost word ends this game, and the words after it count as missed.':
    'Uma palavra perdida encerra este jogo, e as seguintes contam como erradas.',
  'Go on after a lost word': 'Continuar após uma palavra perdida',
  'Red, Blue': 'Vermelho, Azul',
  'The platform will show this game as completed, with no grade, since teams play it.':
    'A plataforma mostrará este jogo como concluído, sem nota, pois é jogado em equipes.',
  'Send a grade anyway': 'Enviar uma nota mesmo assim',
  'Give the web address of play.html, starting with https://. A file on a disk opens for nobody else.':
    'Informe o endereço web do play.html, começando por https://. Um arquivo no disco não abre para mais ninguém.',
  'This game is too large for a link, which holds 2,000,000 characters. Use the HTML file or the zip.':
    'Este jogo é grande demais para um link, que comporta 2.000.000 de caracteres. Use o arquivo HTML ou o zip.',
  'A graded game plays at most {most} words.': 'Um jogo com nota tem até {most} palavras.',
  'With a grade': 'Com nota',
  'Download the zip. Do not unpack it.': 'Baixe o zip. Não o descompacte.',
  'In your course, turn on Edit mode, choose “Add an activity or resource”, then “SCORM package”.':
    'No seu curso, ative o modo de edição e escolha “Adicionar uma atividade ou recurso” e “Pacote SCORM”.',
  'Drop the zip into “Package file”. Leave “Maximum grade” at 100.':
    'Solte o zip no campo do pacote. Deixe a nota máxima em 100.',
  'For a test: under “Attempts management”, set “Number of attempts” to 1. Under “Appearance”, set “Disable preview mode” to Yes, since a preview shows the answers.':
    'Para uma prova: no gerenciamento de tentativas, permita 1 tentativa. Em “Aparência”, desative a prévia, pois ela mostra as respostas.',
  'For practice: leave attempts unlimited, with the highest counting. A pupil who has seen the answers can then reach 100.':
    'Para praticar: deixe tentativas ilimitadas, valendo a maior. Quem já viu as respostas pode chegar a 100.',
  'Save. To see which words were hard, open the activity’s Reports, and choose “Interactions report”. Download it, and drop the file on this page.':
    'Salve. Para ver quais palavras foram difíceis, abra os Relatórios da atividade e escolha “Relatório de interações”. Baixe-o e solte o arquivo nesta página.',
  'Through Google Sites. No automatic grade': 'Pelo Google Sites. Sem nota automática',
  'Copy the game’s code with the button below.': 'Copie o código do jogo com o botão abaixo.',
  'At sites.google.com, open or make a site. Choose “Embed”, then “Embed code”. Paste, insert it, and drag the box to be large.':
    'Em sites.google.com, abra ou crie um site. Escolha “Incorporar” e “Incorporar código”. Cole, insira e aumente a caixa.',
  'Press “Publish”. Under “Who can view my site”, choose your school or “Public”. Then copy the address with the link button.':
    'Pressione “Publicar”. Em “Quem pode ver meu site”, escolha sua escola ou “Público”. Depois copie o endereço com o botão de link.',
  'For the next game, add a page to the same site, and publish again.':
    'Para o próximo jogo, adicione uma página ao mesmo site e publique de novo.',
  'In Classroom, create an assignment, and add that address as a link. Classroom cannot run a game itself, or take a grade from one.':
    'No Classroom, crie uma atividade e adicione esse endereço como link. O Classroom não roda jogos nem recebe a nota deles.',
  'Pupils press “Copy result”, and paste it as a private comment. Paste those comments under “Results”, or use a form.':
    'Os alunos pressionam “Copiar resultado” e o colam como comentário particular. Cole esses comentários em “Resultados”, ou use um formulário.',
  'These steps were tested on an imitation of Google Sites, so try the game as a pupil. Google may refuse a game with many pictures. Scores are not kept there from one visit to the next.':
    'Estes passos foram testados em uma imitação do Google Sites; teste o jogo como aluno. O Google pode recusar um jogo com muitas imagens. Lá as pontuações não ficam de uma visita para outra.',
  'As a file. No automatic grade': 'Como arquivo. Sem nota automática',
  'Download the file, and attach it to an assignment or a post.':
    'Baixe o arquivo e anexe-o a uma tarefa ou postagem.',
  'Pupils download it, and open it in their browser. The preview in Teams may not run it, and Teams cannot take a grade from it.':
    'Os alunos baixam e abrem no navegador. A prévia do Teams pode não rodá-lo, e o Teams não recebe a nota dele.',
  'On an iPad or a phone, a downloaded file may not run either. For those, choose “No web space” above, and post that link.':
    'Em um iPad ou celular, um arquivo baixado também pode não rodar. Para eles, escolha “Sem hospedagem” acima e poste esse link.',
  'Pupils press “Copy result”, and send it to you. Paste their messages under “Results”, or use a form.':
    'Os alunos pressionam “Copiar resultado” e o enviam a você. Cole as mensagens em “Resultados”, ou use um formulário.',
  'These steps have not been tried there. Try the game as a pupil before you set it.':
    'Estes passos não foram testados lá. Teste o jogo como aluno antes de passá-lo.',
  'Canvas, with SCORM': 'Canvas, com SCORM',
  'Open SCORM in your course’s menu, and upload the zip. If it is not there, choose “Canvas, without SCORM” above.':
    'Abra SCORM no menu do curso e envie o zip. Se não estiver lá, escolha “Canvas, sem SCORM” acima.',
  'Import it as a graded assignment.': 'Importe-o como tarefa com nota.',
  'Canvas, without SCORM': 'Canvas, sem SCORM',
  'Download the file, and upload it to your course’s Files.':
    'Baixe o arquivo e envie-o para os Arquivos do curso.',
  'Add it to a module as a File. Pupils play it there, or download it and open it.':
    'Adicione-o a um módulo como Arquivo. Os alunos jogam ali, ou baixam e abrem.',
  'To show it inside a page, paste this in the HTML editor, with the numbers from the file’s address: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>':
    'Para mostrá-lo em uma página, cole isto no editor HTML, com os números do endereço do arquivo: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>',
  'Blackboard, Brightspace or another platform': 'Blackboard, Brightspace ou outra plataforma',
  'Add it to your course as a SCORM package (version 1.2), out of 100 points.':
    'Adicione-o ao curso como pacote SCORM (versão 1.2), valendo 100 pontos.',
  'A file': 'Um arquivo',
  'For a projector, a shared drive or email': 'Para projetor, pasta compartilhada ou e-mail',
  'Download the file.': 'Baixe o arquivo.',
  'Double-click it to play. It needs no internet.':
    'Clique duas vezes nele para jogar. Não precisa de internet.',
  'No web space': 'Sem hospedagem',
  'A link and a QR code, through Google Sites': 'Um link e um código QR, pelo Google Sites',
  'Share that address, or paste it below to get a QR code.':
    'Compartilhe esse endereço, ou cole-o abaixo para ter um código QR.',
  'A link or QR code': 'Um link ou código QR',
  'Where your school hosts these games': 'Se a sua escola hospeda estes jogos',
  'Share the link, or show the QR code. The whole game is inside the link, so a changed game has a new link.':
    'Compartilhe o link ou mostre o código QR. O jogo inteiro vai no link, então um jogo alterado tem outro link.',
  'To put it inside a Canvas or Moodle page, paste the frame code in the HTML editor.':
    'Para colocá-lo em uma página do Canvas ou do Moodle, cole o código do quadro no editor HTML.',
  'My own website': 'Meu próprio site',
  'A snippet of HTML': 'Um trecho de HTML',
  'Download each script and their licences, and put them on your site.':
    'Baixe cada script e as licenças, e coloque-os no seu site.',
  'Paste the snippet into your page. If your editor deletes it, use the div. The answers are readable in the page’s source.':
    'Cole o trecho na sua página. Se o editor o apagar, use o div. As respostas ficam legíveis no código da página.',
  Practise: 'Praticar',
  'Guess each word from its clue, letter by letter.': 'Adivinhar cada palavra pela pista, letra por letra.',
  'Scramble, guess, then spell each word, over many games.':
    'Ordenar, adivinhar e depois escrever cada palavra, em várias partidas.',
  'Hear each word, and type it once.': 'Ouvir cada palavra e digitá-la uma vez.',
  'Team quiz': 'Quiz em equipes',
  'The wheel of fortune, on the projector.': 'A roda da fortuna, no projetor.',
  'Spin the wheel': 'Girar a roda',
  'The wheel of fortune, for one player.': 'A roda da fortuna, para uma pessoa.',
  'A quick break': 'Uma pausa rápida',
  'Rock, paper, scissors. No words.': 'Pedra, papel e tesoura. Sem palavras.',
  'Accents must be right (é is not e)': 'Exigir os acentos (é não é e)',
  'Words in one game': 'Palavras por partida',
  One: 'Uma',
  'Teams, separated by commas': 'Equipes, separadas por vírgulas',
  'None: one player': 'Nenhuma: uma pessoa',
  'Turns for each puzzle': 'Jogadas por painel',
  'Price of a vowel': 'Preço de uma vogal',
  Free: 'Grátis',
  'Solving pays, for each tile still shut': 'Prêmio ao resolver, por casa fechada',
  'Your own wheel': 'Sua própria roda',
  'Keep the order of my list': 'Manter a ordem da minha lista',
  Letters: 'Letras',
  CAPITALS: 'MAIÚSCULAS',
  'small letters': 'minúsculas',
  'As in my list': 'Como na minha lista',
  'A wrong solution loses the puzzle': 'Uma solução errada perde o painel',
  'Send a grade, although luck counts on the wheel': 'Enviar uma nota, embora a sorte conte na roda',
  Colours: 'Cores',
  Light: 'Claras',
  Dark: 'Escuras',
  'As the pupil’s device': 'Conforme o aparelho do aluno',
  'Play sounds': 'Tocar sons',
  All: 'Todas',
  'Misses allowed for each word': 'Erros permitidos por palavra',
  'Half its letters': 'Metade das letras',
  'Hints for each word': 'Dicas por palavra',
  None: 'Nenhuma',
  'Go on to the next word after a lost one': 'Ir para a próxima palavra após perder uma',
  'Spelling test: the letters must be typed in order': 'Ditado: as letras são digitadas em ordem',
  'In spelling, hide how long the word is': 'Ao escrever, ocultar o tamanho da palavra',
  'Scramble: put the word’s own letters in order': 'Letras embaralhadas: ordenar as letras da palavra',
  'Learn: scramble, guess, then spell each word, over many games':
    'Aprender: ordenar, adivinhar e depois escrever cada palavra, em várias partidas',
  'Add a button that says the word aloud': 'Adicionar um botão que diz a palavra',
  Picture: 'Imagem',
  'A bear with balloons': 'Um urso com balões',
  'A rocket among stars': 'Um foguete entre estrelas',
  'A garden with butterflies': 'Um jardim com borboletas',
  'Skip the opening menu': 'Pular o menu inicial',
  Pictures: 'Imagens',
  'Rock, paper, scissors': 'Pedra, papel e tesoura',
  'Coal, water, sun': 'Carvão, água, sol',
  'Best of how many throws': 'Melhor de quantas jogadas',
  'The computer': 'O computador',
  'Chooses by chance': 'Escolhe ao acaso',
  'Learns the player’s habits, and explains': 'Aprende os hábitos de quem joga e explica',
  'The file of the category “{name}” was not found. Put {name}.txt beside the master list.':
    'O arquivo da categoria “{name}” não foi encontrado. Coloque {name}.txt ao lado da lista mestra.',
  'Left out: the answer has no letter or digit to guess.':
    'De fora: a resposta não tem letra nem algarismo para adivinhar.',
  'Left out: an answer can have at most 200 letters.': 'De fora: uma resposta pode ter até 200 letras.',
  'Left out: a clue can have at most 2,000 characters.': 'De fora: uma pista pode ter até 2.000 caracteres.',
  'The picture was left out: give a web address or a data address.':
    'A imagem ficou de fora: informe um endereço web ou de dados.',
  'The recording was left out: give a web address or a data address.':
    'A gravação ficou de fora: informe um endereço web ou de dados.',
  'Left out: it was taken for a title or a heading. To play it, move it among the words.':
    'De fora: foi tomada por título ou cabeçalho. Para jogá-la, mova-a para o meio das palavras.',
  'This line is played, but may be a title. If it is, remove it.':
    'Esta linha é jogada, mas pode ser um título. Se for, remova-a.',
  'A quote or a bracket has no partner, and is played as text. Close it, or remove it.':
    'Aspas ou um colchete estão sem par e são jogados como texto. Feche-os ou remova-os.',
  'This row has fewer columns than the others. Check its separators.':
    'Esta linha tem menos colunas que as outras. Confira os separadores.',
  'Left out: the question has no right answer that is a word or a number.':
    'De fora: a pergunta não tem resposta certa que seja palavra ou número.',
  'Left out: this part does not seem to hold the words.':
    'De fora: esta parte não parece conter as palavras.',
  'Some text is in a column that is not used. Put one answer on each line, or name the columns.':
    'Há texto em uma coluna não usada. Ponha uma resposta por linha ou nomeie as colunas.',
  'It is unclear where the columns are. Use one separator on every line, or name the columns.':
    'Não está claro onde ficam as colunas. Use o mesmo separador em todas as linhas ou nomeie as colunas.',
  'The answer runs over several lines. Check its cell, or its quotes.':
    'A resposta ocupa várias linhas. Confira a célula ou as aspas.',
  'Some letters look garbled. Save the list as UTF-8, or give its language. For a list in a page, add <meta charset="utf-8">.':
    'Algumas letras parecem corrompidas. Salve a lista como UTF-8 ou informe o idioma. Para uma lista em uma página, adicione <meta charset="utf-8">.',
  'A cell shows an error in place of its value, and was taken as empty. Mend its formula.':
    'Uma célula mostra um erro no lugar do valor e foi tomada como vazia. Corrija a fórmula.',
  'Pictures that were not used: {count}. Drop them into the builder as files.':
    'Imagens não usadas: {count}. Solte-as no criador como arquivos.',
  'Left out: this text is not part of a list. To play it, put it in the table.':
    'De fora: este texto não faz parte de uma lista. Para jogá-lo, ponha-o na tabela.',
  'Left out: this part is of a kind that has no words to play.':
    'De fora: esta parte é de um tipo sem palavras para jogar.',
  'If these lines name other files, give those files together with this one.':
    'Se estas linhas nomeiam outros arquivos, envie-os junto com este.',
  'This workbook is damaged inside. Open it, and save it again as .xlsx or CSV.':
    'Esta planilha está danificada. Abra-a e salve de novo como .xlsx ou CSV.',
  'The cells are spread past the limit of 1,000 columns or five million cells. Copy the list to the top of a new sheet.':
    'As células passam do limite de 1.000 colunas ou cinco milhões de células. Copie a lista para o topo de uma nova aba.',
  'This is an old or password-protected Office file. Save it as .xlsx, .docx or CSV, without a password.':
    'É um arquivo do Office antigo ou com senha. Salve como .xlsx, .docx ou CSV, sem senha.',
  'This file is cut short, as happens when a download stops early. Download or copy it again.':
    'Este arquivo está incompleto, como quando um download é interrompido. Baixe-o ou copie-o de novo.',
  'This file is damaged, or has a password. Save it again without one.':
    'Este arquivo está danificado ou tem senha. Salve-o de novo sem senha.',
  'This is not a workbook, a text document or an H5P file. From a zip, take the lists out. From slides, copy the words and paste them.':
    'Não é planilha, documento de texto nem arquivo H5P. De um zip, tire as listas. De slides, copie as palavras e cole.',
  'This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.':
    'É um pacote do Anki. No Anki, exporte o baralho como notas em texto simples.',
  'This H5P file has no Fill in the Blanks, Flashcards or Crossword. Type or paste its words.':
    'Este arquivo H5P não tem Fill in the Blanks, Flashcards nem Crossword. Digite ou cole as palavras.',
  'This XML file is not a Moodle glossary or quiz, or KVTML. Export it as one of those, or paste the words.':
    'Este XML não é glossário nem questionário do Moodle, nem KVTML. Exporte-o assim ou cole as palavras.',
  'This XML file is cut short. Export it again.': 'Este arquivo XML está incompleto. Exporte-o de novo.',
  'each line is one whole phrase': 'cada linha é uma frase inteira',
  '“{separator}” parts the columns': '“{separator}” separa as colunas',
  '“{end}” ends an entry, and “{separator}” parts it': '“{end}” termina uma entrada e “{separator}” a divide',
  'the first row names the columns': 'a primeira linha nomeia as colunas',
  'the first row is a word': 'a primeira linha é uma palavra',
  'some lines are titles or categories': 'algumas linhas são títulos ou categorias',
  'no line is a title or a category': 'nenhuma linha é título ou categoria',
  'an indented line belongs to the one above it': 'uma linha recuada pertence à de cima',
  'every bullet is a word': 'cada marcador é uma palavra',
  'spaces part the words': 'espaços separam as palavras',
  'brackets hold the clue': 'os parênteses contêm a pista',
  'the lines are numbered': 'as linhas são numeradas',
  'the numbers belong to the words': 'os números fazem parte das palavras',
  'a clue runs on to the next line': 'uma pista continua na linha seguinte',
  'a line with no clue is a word': 'uma linha sem pista é uma palavra',
  'each row is one entry': 'cada linha é uma entrada',
  'words and meanings are on alternate lines': 'palavras e significados vêm em linhas alternadas',
  'each column is a category, named at its top': 'cada coluna é uma categoria, com o nome no topo',
  'every cell is a word': 'cada célula é uma palavra',
  'one row has the words, and the next their clues': 'uma linha tem as palavras e a seguinte, as pistas',
  'each row is a category and its words': 'cada linha é uma categoria e suas palavras',
  'a column that repeats is the category': 'uma coluna que se repete é a categoria',
  'there is no category column': 'não há coluna de categoria',
  'a category holds for the rows below it': 'uma categoria vale para as linhas abaixo',
  'a category holds for its own row': 'uma categoria vale só para a sua linha',
  'the next column is the clue': 'a coluna seguinte é a pista',
  'there are no clues': 'não há pistas',
  'the clue comes first': 'a pista vem primeiro',
  'the word comes first': 'a palavra vem primeiro',
  'tags around a word are formatting': 'tags em volta de uma palavra são formatação',
  'tags are part of the answer': 'as tags fazem parte da resposta',
  'brackets hold a note, and a slash another answer':
    'os parênteses contêm uma nota e a barra, outra resposta',
  'brackets and slashes are part of the answer': 'parênteses e barras fazem parte da resposta',
  'the lines name the files beside this one': 'as linhas nomeiam os arquivos ao lado deste',
  'the lines are words': 'as linhas são palavras',
  'the sheet “{sheet}” is not words': 'a aba “{sheet}” não é de palavras',
  'the sheet “{sheet}” is words': 'a aba “{sheet}” é de palavras',
  'There is no game in this link. Ask for the whole link, or make one in the builder.':
    'Não há jogo neste link. Peça o link inteiro ou crie um no criador.',
  'This link was cut short or damaged. Ask for the whole link, and copy all of it.':
    'Este link está cortado ou danificado. Peça o link inteiro e copie tudo.',
  'This game was made with a newer version. Open it with the player or builder that came with it.':
    'Este jogo foi feito com uma versão mais nova. Abra-o no reprodutor ou criador que veio com ele.',
  'This browser is too old for that. Use Chrome or Edge 111, Firefox 125, Safari 16.4 or later.':
    'Este navegador é antigo demais. Use Chrome ou Edge 111, Firefox 125, Safari 16.4 ou mais recente.',
  'This game is larger than the limit of 5 MB. Split its list into smaller ones.':
    'Este jogo passa do limite de 5 MB. Divida a lista em listas menores.',
  'This code was cut short, mistyped or edited. Ask the pupil to copy it again.':
    'Este código foi cortado, digitado errado ou alterado. Peça ao aluno para copiá-lo de novo.',
  'This code is from a newer version of the games. Read it with the builder that made the game.':
    'Este código é de uma versão mais nova dos jogos. Leia-o com o criador que fez o jogo.',
} satisfies Table;
