import { controlsIn, type Advice, type GameListing, type Plan } from '../../core/listing';
import { msg } from '../../locales/teacher';
import { MAX_GRADED_WORDS } from '../../scorm/state';
import { roundsControl, tooManyGraded, WORD_CONTROLS } from '../../words/listing';
import { fillBlanks } from './game';
import { MODULES, SCENE_CHOICES } from './modules';
import type { FillBlanksSettings } from './options';

function advise(plan: Plan): Advice[] {
  const { entries, option, toPlatform } = plan;
  const clueless = entries.filter(({ clue, image, audio }) => !clue && !image && !audio).length;
  const hasAccents = (): boolean => entries.some(({ answer }) => answer !== answer.normalize('NFD'));
  const advice: Advice[] = [];
  if (clueless && option('spell') && !option('scramble') && !option('learn')) {
    advice.push({
      text: msg('adviceNoVoice'),
    });
  }
  if (clueless * 4 >= entries.length && clueless && !['speak', 'spell', 'scramble', 'learn'].some(option)) {
    advice.push({
      text: msg('adviceNoClues', { count: clueless }),
      fixes: [
        [msg('fixSpeak'), { speak: 'true' }],
        [msg('fixSpell'), { spell: 'true', speak: 'true' }],
      ],
    });
  }
  if ((option('spell') || option('learn')) && !option('strict-accents') && hasAccents()) {
    advice.push({
      text: msg('adviceAccents'),
      fixes: [[msg('fixAccents'), { 'strict-accents': 'true' }]],
    });
  }
  const [chosen, ...others] = (['learn', 'scramble', 'spell'] as const).filter(option);
  if (others.length) {
    const names = { learn: msg('learn'), scramble: msg('scramble'), spell: msg('spellingTest') };
    advice.push({
      text: msg('adviceSeveralWays', { name: names[chosen] }),
      fixes: others.map((other) => [
        msg('fixOtherWay', { name: names[other] }),
        { learn: 'false', scramble: 'false', spell: 'false', [other]: 'true' },
      ]),
    });
  }
  if (!toPlatform) return advice;
  if (option('learn')) {
    const text = msg('adviceLearnLimit', {
      most: MAX_GRADED_WORDS,
    });
    return entries.length > MAX_GRADED_WORDS ? [...advice, { text }] : advice;
  }
  if (plan.hasOpenCategory) {
    advice.push({
      text: msg('adviceOpenCategory'),
      fixes: [[msg('fixMixCategories'), 'mixCategories']],
    });
  }
  if (!option('keep-going')) {
    advice.push({
      text: msg('adviceLostWordEnds'),
      fixes: [[msg('fixKeepGoing'), { 'keep-going': 'true' }]],
    });
  }
  return [...advice, ...tooManyGraded(plan, Infinity)];
}

export default {
  definition: fillBlanks,
  purposes: [
    { name: 'purposePractise', gives: 'purposePractiseHelp', options: [] },
    {
      name: 'learn',
      gives: 'purposeLearnHelp',
      options: [['learn', 'true']],
    },
    {
      name: 'spellingTest',
      gives: 'purposeTestHelp',
      options: [
        ['spell', 'true'],
        ['speak', 'true'],
      ],
    },
  ],
  isRecommended: true,
  controls: {
    rounds: roundsControl('roundsAll'),
    misses: { label: 'optionMisses', placeholder: 'missesHalf' },
    hints: { label: 'optionHints', placeholder: 'hintsNone' },
    keepGoing: { label: 'optionKeepGoing' },
    ...controlsIn(MODULES),
    hideLength: { label: 'optionHideLength' },
    scene: { label: 'optionScene', choices: SCENE_CHOICES },
    ...WORD_CONTROLS,
    autostart: { label: 'optionAutostart' },
  },
  picksCategory: true,
  // Without `keep-going`, one lost word would leave the rest of the list unplayed.
  presets: ({ option }): Record<string, string> => ({
    'keep-going': 'true',
    ...(option('spell') && !option('scramble') && !option('learn') && { 'hide-length': 'true', misses: '0' }),
  }),
  advise,
  shortGame: { properties: { phrases: 'ab', autostart: true }, buttons: ['B', 'A'] },
  maxSize: { script: 97.6, page: 67 },
} satisfies GameListing<FillBlanksSettings>;
