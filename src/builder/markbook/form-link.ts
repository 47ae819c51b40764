// Turns a form's pre-filled link into a `hand-in` address.
import { plain } from '../../lists/names';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { handInAddress } from '../../results/hand-in';

/** What the teacher types as each question's answer, in any of the builder's languages. */
const WORDS = {
  code: /^(code|codigo|(ال)?رمز)$/,
  player: /^(name|player|nombre|nom|prenom|nome|(ال)?اسم)$/,
  percent: /^(percent|porcentaje|pourcentage|prozent|porcentagem|(ال)?نسبة)$/,
};
/** The names of Google's and Microsoft's questions. */
const QUESTION = /^(entry\.\d+|r[\da-f]{32})$/;

function gapFor(value: string): string | undefined {
  const word = plain(new URLSearchParams(`x=${value}`).get('x')!).replace(/[^\p{L}]/gu, '');
  return Object.entries(WORDS).find(([, words]) => words.test(word))?.[0];
}

export function addressFrom(link: string): { address?: string; error?: TeacherMessage } {
  const text = link.trim();
  if (!text) return {};
  if (!handInAddress.read(text)) return { error: msg('formNeedsAddress') };
  const answers = [...text.matchAll(/[?&]([^=&#?]+)=([^&#]+)/g)].filter(([, name]) => QUESTION.test(name));
  const address = text.replace(
    /([?&]([^=&#?]+)=)([^&#]*)/g,
    (whole, start: string, name: string, value: string) => {
      const gap = gapFor(value) ?? (answers.length === 1 && answers[0][1] === name ? 'code' : undefined);
      return gap ? `${start}{${gap}}` : whole;
    },
  );
  if (address.includes('{code}')) return { address };
  return {
    error: answers.length ? msg('formNeedsCode') : msg('formNotPrefilled'),
  };
}
