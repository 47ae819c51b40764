import type { Translation } from '../../locales/translate';
import type { refusalTexts } from '../texts';

/** Portuguese (Brazilian usage), model-translated. */
export default {
  'list-empty': 'A lista não tem palavras para jogar. Ponha uma palavra ou frase em cada linha.',
  'list-too-big': 'A lista passa do limite de 5 MB. Divida-a em listas menores.',
  'list-too-long': 'A lista passa do limite de 50.000 entradas. Divida-a em listas menores.',
  'list-not-text':
    'Este arquivo não é uma lista de palavras. Cole as palavras, ou salve-o como texto ou CSV.',
  'list-needs-readers':
    'Esta lista precisa de {name}, que não pôde ser carregado. Coloque esse arquivo ao lado do script do jogo ou converta a lista no criador (builder).',
  'list-unreadable': 'Não foi possível ler a lista. {cause}',
  'list-server-error':
    'Isto é uma mensagem de erro de um servidor, e não uma lista de palavras. Confira o endereço da lista.',
  'list-bad-json':
    'A lista não é um JSON válido na linha {line}. Confira ali as aspas, as vírgulas e os colchetes.',
  'list-bad-columns':
    '“columns” aceita answer, clue, category, image, also, note, audio ou -, separados por vírgulas. Indique answer uma vez.',
  'list-missing': 'A lista {name} não foi encontrada ({status}). Confira o endereço.',
  'list-unreachable':
    'Não foi possível carregar a lista {name}. Confira a conexão. Uma lista de outro site precisa de CORS, e uma página aberta de um disco precisa de “phrases”.',
  'list-host-down': 'O site da lista {name} está com uma falha ({status}). Tente de novo daqui a pouco.',
  'list-slow': 'A lista {name} demorou demais para carregar. Confira a conexão.',
  'master-too-long': 'Uma lista mestra aceita no máximo 200 categorias. Divida-a.',
  'list-too-wide': 'A linha {line} passa do limite de 1.000 colunas. Ponha uma palavra em cada linha.',
  'list-too-deep': 'A lista passa do limite de 100 níveis aninhados. Salve-a como texto ou CSV.',
  'list-web-page':
    'Isto é uma página da web, e não uma lista de palavras. Use o próprio arquivo da lista ou copie as palavras da página.',
  'list-gives-page':
    'O endereço {name} dá uma página da web, e não uma lista. O arquivo pode estar faltando ou pedir login. Use o endereço direto dele.',
  'list-forbidden':
    'O site nega o acesso à lista {name} ({status}). Torne o arquivo público ou faça login lá.',
  'list-host-busy':
    'O site da lista {name} recebeu pedidos demais ({status}). Espere um minuto e tente de novo.',
  'list-no-address': '“src” está vazio. Dê o endereço de uma lista ou remova-o.',
} satisfies Translation<typeof refusalTexts>;
