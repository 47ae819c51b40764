import type { Translation } from '../../locales/translate';
import type { scoreErrorTexts } from '../texts';

/** Portuguese (Brazilian usage), model-translated. */
export default {
  'score-file-bad':
    'A linha {line} não é uma linha de Score.txt: um nome e seis números. Nada foi carregado.',
  'score-file-newer': 'Este Score.txt é de uma versão mais nova do jogo. Nada foi carregado.',
  'score-file-number': 'A linha {line} tem “{value}” no lugar de um número inteiro. Nada foi carregado.',
  'score-file-columns':
    'A linha {line} tem mais células do que títulos. Escreva 4000, não 4,000, e dê um título a cada coluna. Nada foi carregado.',
  'score-file-game': 'Este Score.txt é de outro jogo, {name}. Carregue-o lá.',
  'score-file-large': 'Este arquivo passa do limite de 5 MB de um Score.txt. Escolha outro.',
  'store-row-bad': 'O armazenamento deve dar linhas com um jogador e números. Verifique “{name}”.',
} satisfies Translation<typeof scoreErrorTexts>;
