import type { Translation } from '../../locales/translate';
import type { refusalTexts } from '../texts';

/** Arabic, model-translated. */
export default {
  'list-empty': 'ليس في القائمة كلمة للعب. ضع كلمة أو عبارة في كل سطر.',
  'list-too-big': 'تتجاوز القائمة حد 5 ميغابايت. قسّمها إلى قوائم أصغر.',
  'list-too-long': 'تتجاوز القائمة حد 50000 مُدخل. قسّمها إلى قوائم أصغر.',
  'list-not-text': 'هذا الملف ليس قائمة كلمات. احفظه نصًا عاديًا أو CSV.',
  'list-needs-builder': 'لا تقرأ اللعبة هذا النوع من الملفات. حوّله في أداة الإنشاء (builder).',
  'list-bad-json': 'القائمة ليست JSON صالحًا. راجع علامات التنصيص والفواصل والأقواس، ولا تكرر فئة.',
  'list-bad-columns':
    'تقبل columns القيم answer وclue وcategory وimage وalso وnote وaudio و- مفصولة بفواصل. اذكر answer مرة واحدة.',
  'list-missing': 'لم يُعثر على القائمة {name} ({status}). راجع عنوانها.',
  'list-unreachable':
    'تعذّر تحميل القائمة {name}. تحقق من الاتصال. القائمة في موقع آخر تحتاج إلى CORS، والصفحة المفتوحة من قرص تحتاج إلى phrases.',
  'list-host-down': 'في موقع القائمة {name} عطل ({status}). حاول بعد قليل.',
  'list-slow': 'طال تحميل القائمة {name}. تحقق من الاتصال.',
  'master-too-long': 'تتسع القائمة الرئيسية لـ200 فئة على الأكثر. قسّمها.',
} satisfies Translation<typeof refusalTexts>;
