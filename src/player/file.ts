// Plays the activity inside an HTML file.
import type { Activity } from '../publish/activity';
import { loadFirstPieces, runLatePieces, translate, unpack } from './inline';
import { gameOf, play } from './page';

play<Activity>({
  unpack,
  prepare: (activity) => loadFirstPieces().then(() => gameOf(activity)),
  finish: runLatePieces,
  translate,
});
