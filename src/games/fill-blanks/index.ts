import { controlsIn, type Advice, type GameListing, type Plan } from '../../core/listing';
import { phrase } from '../../locales/phrase';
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
      text: phrase(
        'On a device with no voice for this language, a word with no clue, picture or recording is shown before it is typed. Record your voice to be sure.',
      ),
    });
  }
  if (clueless * 4 >= entries.length && clueless && !['speak', 'spell', 'scramble', 'learn'].some(option)) {
    advice.push({
      text: phrase(
        '{count} word has no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.|{count} words have no clue, so the score would be mostly luck. Add clues, or let pupils hear the words.',
        { count: clueless },
      ),
      cures: [
        [phrase('Say each word aloud'), { speak: 'true' }],
        [phrase('Make it a spelling test'), { spell: 'true', speak: 'true' }],
      ],
    });
  }
  if ((option('spell') || option('learn')) && !option('strict-accents') && hasAccents()) {
    advice.push({
      text: phrase('Your words have accents, but this spelling test accepts them without.'),
      cures: [[phrase('Accents must be right'), { 'strict-accents': 'true' }]],
    });
  }
  const [chosen, ...others] = (['learn', 'scramble', 'spell'] as const).filter(option);
  if (others.length) {
    const names = { learn: phrase('Learn'), scramble: phrase('Scramble'), spell: phrase('Spelling test') };
    advice.push({
      text: phrase('Several ways to play are ticked. Pupils will get “{name}”.', { name: names[chosen] }),
      cures: others.map((other) => [
        phrase('Play “{name}” instead', { name: names[other] }),
        { learn: 'false', scramble: 'false', spell: 'false', [other]: 'true' },
      ]),
    });
  }
  if (!toPlatform) return advice;
  if (option('learn')) {
    const text = phrase('On a platform, only the first {most} words are learned and graded.', {
      most: MAX_GRADED_WORDS,
    });
    return entries.length > MAX_GRADED_WORDS ? [...advice, { text }] : advice;
  }
  if (plan.hasOpenCategory) {
    advice.push({
      text: phrase(
        'Pupils would each pick a category, and be graded on different words. That makes their grades unequal.',
      ),
      cures: [[phrase('Mix all the words'), 'mixCategories']],
    });
  }
  if (!option('keep-going')) {
    advice.push({
      text: phrase('One lost word ends this game, and the words after it count as missed.'),
      cures: [[phrase('Go on after a lost word'), { 'keep-going': 'true' }]],
    });
  }
  return [...advice, ...tooManyGraded(plan, Infinity)];
}

export default {
  definition: fillBlanks,
  purposes: [
    { name: 'Practise', gives: 'Guess each word from its clue, letter by letter.', options: [] },
    {
      name: 'Learn',
      gives: 'Scramble, guess, then spell each word, over many games.',
      options: [['learn', 'true']],
    },
    {
      name: 'Spelling test',
      gives: 'Hear each word, and type it once.',
      options: [
        ['spell', 'true'],
        ['speak', 'true'],
      ],
    },
  ],
  isRecommended: true,
  controls: {
    rounds: roundsControl('All'),
    misses: { label: 'Misses allowed for each word', placeholder: 'Half its letters' },
    hints: { label: 'Hints for each word', placeholder: 'None' },
    keepGoing: { label: 'Go on to the next word after a lost one' },
    ...controlsIn(MODULES),
    hideLength: { label: 'In spelling, hide how long the word is' },
    scene: { label: 'Picture', choices: SCENE_CHOICES },
    ...WORD_CONTROLS,
    autostart: { label: 'Skip the opening menu' },
  },
  picksCategory: true,
  // Without `keep-going`, one lost word would leave the rest of the list unplayed.
  presets: ({ option }): Record<string, string> => ({
    'keep-going': 'true',
    ...(option('spell') && !option('scramble') && !option('learn') && { 'hide-length': 'true', misses: '0' }),
  }),
  advise,
  shortGame: { properties: { phrases: 'ab', autostart: true }, buttons: ['B', 'A'] },
  maxSize: { script: 88, page: 67 },
} satisfies GameListing<FillBlanksSettings>;
