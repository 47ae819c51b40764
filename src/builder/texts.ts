import { classTexts } from '../class-page/texts';

/** What the builder writes for pupils, in the language of the game's buttons. */
export const handoutTexts = {
  sheetName: 'Name',
  sheetDate: 'Date',
  scanToPlay: 'Scan to play',
  worksheetTask: 'Write the missing letters.',
  sheetKeyTitle: 'Answer key',
  sheetTestTitle: 'Spelling test',
  homeListTask: 'Look at each word, say it, cover it, write it, and check it.',
  kindLearn: classTexts.kindLearn,
  kindTest: classTexts.kindTest,
  defaultTeams: 'Red, Blue',
  downloadAndOpen: 'The game does not play here. Download the file, then open it from your downloads.',
};
