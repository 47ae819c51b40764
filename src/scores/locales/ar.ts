import type { Translation } from '../../locales/translate';
import type { scoreErrorTexts } from '../texts';

/** Arabic, model-translated. */
export default {
  'score-file-bad': 'السطر {line} ليس صفًا من Score.txt: اسم وستة أعداد. لم يُحمَّل شيء.',
  'score-file-newer': 'ملف Score.txt هذا من إصدار أحدث للعبة. لم يُحمَّل شيء.',
  'score-file-number': 'في السطر {line} «{value}» مكان عدد صحيح. لم يُحمَّل شيء.',
  'score-file-columns':
    'خلايا السطر {line} أكثر من العناوين. اكتب 4000 لا 4,000، وضع عنوانًا لكل عمود. لم يُحمَّل شيء.',
  'score-file-game': 'ملف Score.txt هذا من لعبة أخرى هي {name}. حمّله هناك.',
  'score-file-large': 'يتجاوز هذا الملف حد 5 ميغابايت لملف Score.txt. اختر ملفًا آخر.',
  'store-row-bad': 'يجب أن يعيد مخزن النتائج صفوفًا فيها لاعب وأعداد. تحقق من «{name}».',
} satisfies Translation<typeof scoreErrorTexts>;
