import type { Translation } from '../../locales/translate';
import type { puzzleTexts } from '../texts';

/** Portuguese (Brazilian usage), model-translated. */
export default {
  next: 'Próxima',
  check: 'Conferir',
  erase: 'Apagar',
  score: 'Pontos',
  congratulations: 'Parabéns!',
  outOf: '{position} / {total}',
  wall: 'Painel',
  wordOf: { one: 'Palavra {position}, {count} letra', other: 'Palavra {position}, {count} letras' },
  blank: 'vazio',
  picture: 'Imagem de dica',
  clue: 'Dica',
  letters: 'Letras',
  typeLetter: 'Digite uma letra',
  keyHit: '{letter}, aparece',
  keyMissed: '{letter}, não aparece',
  readOut: 'Ler o painel',
  missed: 'Erros',
  nothingMissed: 'nenhum',
  hit: { one: 'Sim! Há um {letter}.', other: 'Sim! O {letter} aparece {count} vezes.' },
  miss: 'Não há {letter}.',
  unfilled: 'Preencha primeiro todas as casas.',
  answerWas: 'A resposta era “{answer}”.',
  review: 'As palavras deste jogo',
  wordFound: 'Descoberta',
  wordMissed: 'Perdida',
  ruleTyping: 'Toque nas letras da tela ou digite-as.',
  ruleAccents: 'As letras com acento têm sua própria tecla.',
  takesCategory: 'uma categoria da lista, e esta lista não tem nenhuma',
} satisfies Translation<typeof puzzleTexts>;
