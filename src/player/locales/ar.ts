import type { Translation } from '../../locales/translate';
import type { playerTexts } from '../texts';

/** Arabic, model-translated. */
export default {
  askForList: 'تجلب هذه اللعبة كلماتها من موقع آخر: {name}. سيعرف ذلك الموقع أنك فتحتها.',
  askForMedia: 'تجلب هذه اللعبة صورًا أو أصواتًا من موقع آخر: {name}. سيعرف ذلك الموقع أنك فتحتها.',
  allowSite: 'حمّلها',
  playWithout: 'العب من دونها',
  askTitle: 'قبل أن تلعب',
} satisfies Translation<typeof playerTexts>;
