import type { AnyStateMachine } from 'xstate';
import type { Shell } from '../../shell/shell';
import type { WordTexts } from './texts';

export type WordShell = Shell<AnyStateMachine, WordTexts>;
