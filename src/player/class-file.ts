// Shows the class page inside an HTML file.
import type { PackedPage } from '../class-page/page';
import { classPageElement } from './class-page';
import { loadFirstPieces, runLatePieces, translate, unpack } from './inline';
import { play } from './page';

const haveAllRun = new Promise((done) => addEventListener('last-piece', done));

play<PackedPage>({
  unpack,
  prepare: (page) => loadFirstPieces().then(() => classPageElement(page, () => haveAllRun)),
  finish: runLatePieces,
  translate,
});
