import type { Translation } from '../../locales/translate';
import type { refusalTexts } from '../texts';

/** Arabic, model-translated. */
export default {
  'list-empty': 'ليس في القائمة كلمة للعب. ضع كلمة أو عبارة في كل سطر.',
  'list-too-big': 'تتجاوز القائمة حد 5 ميغابايت. قسّمها إلى قوائم أصغر.',
  'list-too-long': 'تتجاوز القائمة حد 50000 مُدخل. قسّمها إلى قوائم أصغر.',
  'list-not-text': 'هذا الملف ليس قائمة كلمات. الصق كلماته، أو احفظه نصًا أو CSV.',
  'list-needs-builder': 'لا تقرأ اللعبة هذا النوع من الملفات. حوّله في أداة الإنشاء (builder).',
  'list-bad-json': 'القائمة ليست JSON صالحًا في السطر {line}. راجع علامات الاقتباس والفواصل والأقواس هناك.',
  'list-bad-columns':
    'تقبل columns القيم answer وclue وcategory وimage وalso وnote وaudio و- مفصولة بفواصل. اذكر answer مرة واحدة.',
  'list-missing': 'لم يُعثر على القائمة {name} ({status}). راجع عنوانها.',
  'list-unreachable':
    'تعذّر تحميل القائمة {name}. تحقق من الاتصال. القائمة في موقع آخر تحتاج إلى CORS، والصفحة المفتوحة من قرص تحتاج إلى phrases.',
  'list-host-down': 'في موقع القائمة {name} عطل ({status}). حاول بعد قليل.',
  'list-slow': 'طال تحميل القائمة {name}. تحقق من الاتصال.',
  'master-too-long': 'تتسع القائمة الرئيسية لـ200 فئة على الأكثر. قسّمها.',
  'list-too-wide': 'يتجاوز السطر {line} حد 1000 عمود. ضع كلمة واحدة في كل سطر.',
  'list-too-deep': 'تتجاوز القائمة حد 100 مستوى متداخل. احفظها نصًا عاديًا أو CSV.',
  'list-web-page': 'هذه صفحة ويب وليست قائمة كلمات. استخدم ملف القائمة نفسه أو انسخ الكلمات من الصفحة.',
  'list-gives-page':
    'العنوان {name} يعطي صفحة ويب لا قائمة. قد يكون الملف مفقودًا أو يتطلب تسجيل الدخول. استخدم عنوانه المباشر.',
  'list-forbidden': 'يرفض الموقع الوصول إلى القائمة {name} ({status}). اجعل الملف عامًا أو سجّل الدخول هناك.',
  'list-host-busy': 'تلقى موقع القائمة {name} طلبات كثيرة ({status}). انتظر دقيقة ثم أعد المحاولة.',
  'list-no-address': '«src» فارغ. ضع فيه عنوان قائمة أو احذفه.',
} satisfies Translation<typeof refusalTexts>;
