// The learning opponent. A throw is 0, 1 or 2, and each beats the one before it.
// A step is how far a throw is from the last: 0 keeps it, 1 beats it and 2 loses to it.

/** How many of the player's throws are remembered. */
export const MEMORY = 300;
/** The longest run of throws, or of steps, that a habit can follow. */
const RUN = 3;
/** How far back a throw can be echoed. */
const ECHO = 6;
const RATE = 0.035;
const FADE = 0.98;
/** A count under a half is a habit only from this strength, which chance reaches one time in twenty. */
const CLEAR = 0.8;
const THREE = [0, 1, 2];

/** A situation that may predict a throw. Its votes count from the throw `from`. */
interface Cue {
  id: number;
  from: number;
  rate: number;
}

const STEPS = 100;
const ECHOES = 200;
/** What most people do before anything is known of one: they change, and keep going round the same way. */
const USUAL_VOTES: Record<number, number[] | undefined> = {
  [STEPS]: [-0.09, 0.09, 0],
  [STEPS + 2]: [-0.05, 0.16, -0.11],
  [STEPS + 3]: [-0.05, -0.11, 0.16],
};

const stepTo = (throws: number[], at: number): number => (throws[at] - throws[at - 1] + 3) % 3;

function cuesBefore(throws: number[], at: number): Cue[] {
  const cues: Cue[] = [];
  for (let length = 0, run = 0, steps = 0; length <= Math.min(RUN, at); length++) {
    cues.push({ id: run, from: 0, rate: RATE });
    if (length < at) cues.push({ id: STEPS + steps, from: throws[at - 1], rate: RATE });
    run = 3 * run + 1 + throws[at - 1 - length];
    steps = 3 * steps + 1 + stepTo(throws, at - 1 - length);
  }
  for (let back = 2; back <= Math.min(ECHO, at); back++)
    cues.push({ id: ECHOES + back, from: throws[at - back], rate: RATE / 2 });
  return cues;
}

/** The chance of each next throw: a logistic regression that learns from the throws one by one. */
function chancesAfter(throws: number[]): number[] {
  const habits = new Map<number, { votes: number[]; seen: number }>();
  for (let at = 0; ; at++) {
    const cues = cuesBefore(throws, at);
    const sums = [0, 0, 0];
    for (const { id, from } of cues) {
      if (!habits.has(id)) habits.set(id, { votes: [...(USUAL_VOTES[id] ?? [0, 0, 0])], seen: 0 });
      habits.get(id)!.votes.forEach((vote, step) => (sums[(from + step) % 3] += vote));
    }
    const odds = sums.map(Math.exp);
    const chances = odds.map((odd) => odd / (odds[0] + odds[1] + odds[2]));
    if (at === throws.length) return chances;
    for (const { id, from, rate } of cues) {
      const habit = habits.get(id)!;
      const pull = rate / Math.sqrt(Math.sqrt(++habit.seen));
      for (const step of THREE) {
        const hand = (from + step) % 3;
        habit.votes[step] = FADE * habit.votes[step] + pull * (Number(hand === throws[at]) - chances[hand]);
      }
    }
  }
}

/** The throws that are likeliest to win more than they lose. Where nothing is known, that is all three. */
export function bestReplies(throws: number[]): number[] {
  const chances = chancesAfter(throws);
  const gains = THREE.map((hand) => chances[(hand + 2) % 3] - chances[(hand + 1) % 3]);
  return THREE.filter((hand) => gains[hand] > Math.max(...gains) - 1e-9);
}

/** Something that the player did `count` times out of `total`: a throw `after` some others, or a `step`. */
export interface Habit {
  after?: number[];
  step?: number;
  count: number;
  total: number;
}

/** Of the habits that a child can check, the one that points most clearly to the expected throw, if any does. */
export function clearestHabit(throws: number[], expected: number): Habit | undefined {
  const positions = [...throws.keys()];
  const habits: Habit[] = THREE.filter((length) => length < throws.length).map((length) => {
    const after = throws.slice(throws.length - length);
    const alike = positions.filter((at) => after.every((hand, back) => throws[at - length + back] === hand));
    return { after, count: alike.filter((at) => throws[at] === expected).length, total: alike.length };
  });
  const step = stepTo([...throws, expected], throws.length);
  habits.push({
    step,
    count: positions.filter((at) => stepTo(throws, at) === step).length,
    total: throws.length - 1,
  });
  // How far the count is above a third, in proportion to its spread by chance.
  const strength = ({ count, total }: Habit): number => (count - total / 3) / Math.sqrt(total + 1);
  return habits
    .filter((habit) => habit.count > 0 && (2 * habit.count >= habit.total || strength(habit) > CLEAR))
    .sort((a, b) => strength(b) - strength(a))[0];
}
