// What a teacher should know before she hands this game out, and how its answers are marked.
import type { Advice, Marking, Plan } from '../../core/listing';
import { msg } from '../../locales/teacher';
import { MAX_GRADED_WORDS } from '../../scorm/state';
import { tooManyGraded } from '../../words/listing';
import { reversed } from './direction/rules';
import { mixesCapitals } from './ways/test/rules';

/** The one that overrides the others comes first. Each has the key of its name. */
const WAYS = {
  test: 'spellingTest',
  choose: 'choose',
  learn: 'learn',
  scramble: 'scramble',
  spell: 'spell',
} as const;
const NAMES = Object.keys(WAYS) as (keyof typeof WAYS)[];

const wayIn = (option: Plan['option']): keyof typeof WAYS | undefined => NAMES.find(option);

export function marking({ option, isSet }: Pick<Plan, 'option' | 'isSet'>): Marking {
  const way = wayIn(option);
  return {
    isLesson: way === 'learn',
    isSpelled: way === 'spell' || way === 'test',
    keepsGoing: way === 'test' || !isSet('keep-going') || !!option('keep-going'),
    countsCapitals: (entries) =>
      isSet('match-case') ? !!option('match-case') : way === 'test' && mixesCapitals({ list: { entries } }),
    clueAnswers: (entry) => [reversed(entry, 0)].flat().flatMap(({ answer, also = [] }) => [answer, ...also]),
  };
}

function aboutWays({ option }: Plan): Advice | false {
  const [chosen, ...others] = NAMES.filter(option);
  const only = (way: string): Record<string, string> =>
    Object.fromEntries(NAMES.map((name) => [name, String(name === way)]));
  if (others.length)
    return {
      text: msg('adviceSeveralWays', { name: msg(WAYS[chosen]) }),
      fixes: others.map((other) => [msg('fixOtherWay', { name: msg(WAYS[other]) }), only(other)]),
    };
  const looksLikeTest = chosen === 'spell' && option('hide-length') && option('misses') === '0';
  return !!looksLikeTest && { text: msg('adviceSpellIsNoTest'), fixes: [[msg('fixMakeTest'), only('test')]] };
}

function aboutWords({ entries, option, isSet }: Plan): (Advice | false)[] {
  const way = wayIn(option);
  const clueless = entries.filter(({ clue, image, audio }) => !clue && !image && !audio).length;
  const isReversed = (option('direction') ?? 'forward') !== 'forward';
  const oneWay = isReversed ? entries.filter(({ clue }) => !clue).length : 0;
  const haveCapitals = (): boolean =>
    entries.every(({ answer }) => /^\P{L}*\p{Lu}/u.test(answer)) &&
    entries.some(({ answer }) => /\p{Ll}/u.test(answer));
  return [
    clueless > 0 && (way === 'spell' || way === 'test') && { text: msg('adviceNoVoice') },
    clueless > 0 &&
      clueless * 4 >= entries.length &&
      !way &&
      !option('speak') && {
        text: msg('adviceNoClues', { count: clueless }),
        fixes: [
          [msg('fixSpeak'), { speak: 'true' }],
          [msg('fixSpell'), { test: 'true', speak: 'true' }],
        ],
      },
    way === 'test' &&
      !isSet('match-case') &&
      haveCapitals() && {
        text: msg('adviceCapitals'),
        fixes: [
          [msg('fixCapitalsCount'), { 'match-case': 'true' }],
          [msg('fixCapitalsFree'), { 'match-case': 'false' }],
        ],
      },
    way === 'choose' &&
      entries.length < 4 &&
      entries.some(({ wrong }) => !wrong) && { text: msg('adviceFewChoices') },
    way === 'test' &&
      option('direction') === 'both' && {
        text: msg('adviceTestBothWays'),
        fixes: [[msg('fixOneWay'), { direction: 'forward' }]],
      },
    isReversed && !option('clue-lang') && { text: msg('adviceClueLanguage') },
    oneWay > 0 && { text: msg('adviceNoCluesToReverse', { count: oneWay }) },
  ];
}

function aboutGrades(plan: Plan): (Advice | false)[] {
  const { entries, option } = plan;
  const way = wayIn(option);
  const asked =
    option('direction') === 'both' ? [...entries, ...entries.filter(({ clue }) => clue)] : entries;
  if (way === 'learn')
    return [asked.length > MAX_GRADED_WORDS && { text: msg('adviceLearnLimit', { most: MAX_GRADED_WORDS }) }];
  return [
    plan.hasOpenCategory && {
      text: msg('adviceOpenCategory'),
      fixes: [[msg('fixMixCategories'), 'mixCategories']],
    },
    !option('keep-going') &&
      way !== 'test' &&
      way !== 'choose' && {
        text: msg('adviceLostWordEnds'),
        fixes: [[msg('fixKeepGoing'), { 'keep-going': 'true' }]],
      },
    ...tooManyGraded({ ...plan, entries: asked }, Infinity),
  ];
}

export const advise = (plan: Plan): Advice[] =>
  [...aboutWords(plan), aboutWays(plan), ...(plan.toPlatform ? aboutGrades(plan) : [])].filter(
    (one) => !!one,
  );
