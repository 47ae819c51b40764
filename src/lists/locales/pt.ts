import type { Translation } from '../../locales/translate';
import type { refusalTexts } from '../texts';

/** Portuguese (Brazilian usage), model-translated. */
export default {
  'list-empty': 'A lista não tem palavras para jogar. Ponha uma palavra ou frase em cada linha.',
  'list-too-big': 'A lista passa do limite de 5 MB. Divida-a em listas menores.',
  'list-too-long': 'A lista passa do limite de 50.000 entradas. Divida-a em listas menores.',
  'list-not-text': 'Este arquivo não é uma lista de palavras. Salve-o como texto ou CSV.',
  'list-needs-builder': 'Um jogo não lê este tipo de arquivo. Converta-o no criador (builder).',
  'list-bad-json': 'A lista não é JSON válido. Confira aspas, vírgulas e colchetes, e não repita categorias.',
  'list-bad-columns':
    '“columns” aceita answer, clue, category, image, also, note, audio ou -, separados por vírgulas. Indique answer uma vez.',
  'list-missing': 'A lista {name} não foi encontrada ({status}). Confira o endereço.',
  'list-unreachable':
    'Não foi possível carregar a lista {name}. Confira a conexão. Uma lista de outro site precisa de CORS, e uma página aberta de um disco precisa de “phrases”.',
  'list-host-down': 'O site da lista {name} está com uma falha ({status}). Tente de novo daqui a pouco.',
  'list-slow': 'A lista {name} demorou demais para carregar. Confira a conexão.',
  'master-too-long': 'Uma lista mestra aceita no máximo 200 categorias. Divida-a.',
} satisfies Translation<typeof refusalTexts>;
