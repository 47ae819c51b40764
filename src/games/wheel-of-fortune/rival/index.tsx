// `rival`: a child alone plays against the computer.
import { h } from '@stencil/core';
import styles from 'sheet:games/wheel-of-fortune/rival/rival';
import { emit } from 'xstate';
import { moved } from '../../../core/signals';
import { register } from '../../../element/register';
import { wheelOfFortune } from '../game';
import { lineUps, SOLO, type LineUp } from '../line-up';
import { rival } from './options';
import {
  freshRound,
  isRivalsTurn,
  kept,
  playRivalsSpin,
  recordOf,
  remember,
  showRivalsWedge,
  type RivalContext,
} from './rules';
import { Duel } from './screen';
import { rivalTexts } from './texts';
import { withRival, type DuelProps } from './view';

const SPIN = [
  'playRivalsSpin',
  emit(({ context }) => moved({ type: 'rival', ...(context as RivalContext).rival.spins.at(-1) })),
];
const on = { SKIP: 'rivalSkipped' };

const duel: LineUp<RivalContext> = {
  ...SOLO,
  // Teams play each other, so a match has no rival.
  size: (settings: { rival?: string; teams?: string[] }) => Number(!!settings.rival && !settings.teams),
  freshRound,
  remember,
  kept,
  recordOf,
  save: (context) => ({ rival: context.rival }),
  restore: (saved) => ('rival' in saved ? { rival: saved.rival } : {}),
  adapt: withRival,
  draw: (view: { duel: DuelProps }) => ({ standings: () => <Duel {...view.duel} /> }),
  guards: { isRivalsTurn },
  changes: { showRivalsWedge, playRivalsSpin },
  beforeSpin: { guard: 'isRivalsTurn', target: 'rivalWaiting' },
  states: {
    rivalWaiting: {
      description: 'The last result shows, before the computer spins.',
      after: { 1100: 'rivalSpinning' },
      on,
    },
    rivalSpinning: {
      description: 'The wheel turns for the computer.',
      entry: 'showRivalsWedge',
      after: { 1050: 'rivalThinking' },
      on,
    },
    rivalThinking: {
      description: 'Its wedge shows, and then it picks a letter.',
      after: { 800: { target: 'awaitingSpin', actions: SPIN } },
      on,
    },
    rivalSkipped: {
      description: 'The rest of its turn is played at once.',
      always: [{ guard: 'isRivalsTurn', actions: SPIN }, { target: 'awaitingSpin' }],
    },
  },
};

lineUps.push(duel);

register({ isFor: (game) => game === wheelOfFortune, options: { rival }, texts: rivalTexts, styles });
