// Equal games on one page would share a saved game. Each takes a seat, whose number tells their slots apart.
import type { ModuleInput } from '../module';

export type Seats = Map<ModuleInput['owner'], { slotKey: string; player?: string; seat: number }>;

/** Keeps the seat that the element had, where that is free, and otherwise takes the first free one. */
export function takeSeat(
  { environment: { seats }, owner, config: { player } }: ModuleInput & { config: { player?: string } },
  slotKey: string,
  earlier = 0,
): number {
  const isTaken = (seat: number): boolean =>
    [...seats].some(
      ([other, held]) =>
        other !== owner &&
        other.isConnected &&
        held.slotKey === slotKey &&
        held.player === player &&
        held.seat === seat,
    );
  let seat = isTaken(earlier) ? 0 : earlier;
  while (isTaken(seat)) seat++;
  seats.set(owner, { slotKey, player, seat });
  return seat;
}
