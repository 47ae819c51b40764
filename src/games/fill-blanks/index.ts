import type { Advice, GameListing, Plan } from '../../core/listing';
import { MAX_GRADED_WORDS } from '../../scorm/state';
import { roundsControl, tooManyGraded, WORD_CONTROLS } from '../../words/listing';
import { fillBlanks } from './game';
import type { FillBlanksSettings } from './options';

function advise(plan: Plan): Advice[] {
  const { entries, option, toPlatform } = plan;
  const clueless = entries.filter(({ clue, image, audio }) => !clue && !image && !audio).length;
  const hasAccents = (): boolean => entries.some(({ answer }) => answer !== answer.normalize('NFD'));
  const advice: Advice[] = [];
  if (clueless && !['speak', 'spell', 'scramble', 'learn'].some(option)) {
    advice.push({
      text: `${clueless === entries.length ? 'Your list has no clues' : `${clueless} of your words lack a clue`}, so the score would be mostly luck: CAT allows only one miss. Add clues, or let pupils hear and spell the words.`,
      cures: [
        ['Say each word aloud', { speak: 'true' }],
        ['Make it a spelling test', { spell: 'true' }],
      ],
    });
  }
  if ((option('spell') || option('learn')) && !option('strict-accents') && hasAccents()) {
    advice.push({
      text: 'Your words have accents, but this spelling test accepts them without.',
      cures: [['Accents must be right', { 'strict-accents': 'true' }]],
    });
  }
  const [chosen, ...others] = (['learn', 'scramble', 'spell'] as const).filter(option);
  if (others.length) {
    const names = { learn: 'Learn', scramble: 'Scramble', spell: 'Spelling test' };
    advice.push({
      text: `Several ways to play are ticked. Pupils will get “${names[chosen]}”.`,
      cures: others.map((other) => [
        `Play “${names[other]}” instead`,
        { learn: 'false', scramble: 'false', spell: 'false', [other]: 'true' },
      ]),
    });
  }
  if (!toPlatform) return advice;
  if (option('learn')) {
    const text = `On a platform, only the first ${MAX_GRADED_WORDS} words are learned and graded.`;
    return entries.length > MAX_GRADED_WORDS ? [...advice, { text }] : advice;
  }
  if (plan.hasOpenCategory) {
    advice.push({
      text: 'Pupils would each pick a category, and be graded on different words. That makes their grades unequal. Mix the words, or choose one category in step 3.',
      cures: [['Mix all the words', 'mixCategories']],
    });
  }
  if (!option('keep-going')) {
    advice.push({
      text: 'One lost word ends this game, and the words after it count as missed.',
      cures: [['Go on after a lost word', { 'keep-going': 'true' }]],
    });
  }
  return [...advice, ...tooManyGraded(plan, Infinity)];
}

export default {
  definition: fillBlanks,
  summary: 'Vocabulary and spelling. Best for a grade.',
  isRecommended: true,
  controls: {
    rounds: roundsControl('All'),
    misses: { label: 'Misses allowed for each word', placeholder: 'Half its letters' },
    hints: { label: 'Hints for each word', placeholder: 'None' },
    keepGoing: { label: 'Go on to the next word after a lost one' },
    spell: { label: 'Spelling test: the letters must be typed in order' },
    hideLength: { label: 'In spelling, hide how long the word is' },
    scramble: { label: 'Scramble: put the word’s own letters in order' },
    learn: { label: 'Learn: scramble, guess, then spell each word, over many games' },
    speak: { label: 'Add a button that says the word aloud' },
    scene: {
      label: 'Picture',
      choices: [
        ['bear', 'A bear with balloons'],
        ['rocket', 'A rocket among stars'],
        ['garden', 'A garden with butterflies'],
      ],
    },
    ...WORD_CONTROLS,
    autostart: { label: 'Skip the opening menu' },
  },
  picksCategory: true,
  // Without `keep-going`, one lost word would leave the rest of a graded list unplayed.
  presets: ({ toPlatform, option }): Record<string, string> => ({
    ...(toPlatform && { 'keep-going': 'true' }),
    ...(option('spell') &&
      !option('scramble') &&
      !option('learn') && { 'hide-length': 'true', misses: '0', 'keep-going': 'true' }),
  }),
  advise,
  shortGame: { properties: { phrases: 'ab', autostart: true }, buttons: ['B', 'A'] },
  sizeBudget: 98,
} satisfies GameListing<FillBlanksSettings>;
