// A missed word is shown, covered and written again. That wins and loses nothing.
import { addWay, type Way } from '../../way';
import { freshAnswer, TYPING, withLastTry } from '../typed/rules';
import { typedView, type TypedProps } from '../typed/view';
import { COPY } from './rules';
import type { LearnContext } from './standing';
import type { learnTexts } from './texts';

/** After so many wrong copies the game goes on, so that no child is stuck. */
const MAX_COPIES = 3;

const copy: Way<LearnContext> = {
  name: COPY,
  rank: -1,
  course: undefined as never,
  rules: () => [],
  guards: {
    hasDraft: ({ draft }: LearnContext) => draft.length,
    isLastCopy: ({ draft, tries }: LearnContext) => draft.length && tries.length + 1 >= MAX_COPIES,
    mustLookAgain: ({ mode, studied }: LearnContext) => mode === COPY && !studied,
  },
  changes: {
    takeCopy: () => ({ isCopied: true, draft: [], lastTry: [], note: null }),
    failCopy: (context: LearnContext) => ({
      ...withLastTry(context),
      tries: [...context.tries, context.draft.join('')],
      studied: false,
    }),
    giveUpCopy: () => ({ isCopied: true }),
  },
  task: {
    state: [
      'copying',
      {
        description: 'The player writes the word that she missed, from memory.',
        always: { guard: 'mustLookAgain', target: 'studying' },
        on: {
          ...TYPING,
          CHECK: [
            { guard: 'isRight', target: '#blanks.playing.wordOver', actions: 'takeCopy' },

            { guard: 'isLastCopy', target: '#blanks.playing.wordOver', actions: ['failCopy', 'giveUpCopy'] },
            { guard: 'hasDraft', target: 'judging', actions: 'failCopy' },
          ],
        },
      },
    ],
    // She has just looked at it, on the screen that told her of the miss.
    fresh: (context) => ({ ...freshAnswer(context), studied: true }),
    needsTelling: false,
    takesHint: () => false,
    saved: ['lastTry'],
    view: (context, isOpen, props: TypedProps<typeof learnTexts>) => {
      const view = typedView(context, isOpen, props.t('copyPrompt'), props);
      return {
        ...view,
        message: { text: props.t('copyPrompt') },
        // The last try would give the word away.
        missed: isOpen ? { label: '', letters: [] } : view.missed,
        shakes: false,
        isLost: context.lastTry.length > 0,
      };
    },
  },
};

addWay(copy, {});
