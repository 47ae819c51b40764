/** Why a `Score.txt` cannot be read. The keys are the codes of the errors. */
export const scoreErrorTexts = {
  'score-file-bad': 'Line {line} is not a row of Score.txt: a name and six numbers. Nothing was loaded.',
  'score-file-number': 'Line {line} has “{value}” where a whole number belongs. Nothing was loaded.',
  'score-file-columns':
    'Line {line} has more cells than there are headings. Write 4000, not 4,000, and give each column a heading. Nothing was loaded.',
  'score-file-encoding': 'This file is not UTF-8. Save it as “CSV UTF-8”, and load it again.',
  'score-file-game': 'This Score.txt is from another game, {name}. Load it there.',
  'score-file-large': 'This file is larger than the limit of 5 MB for a Score.txt. Choose another file.',
  'score-file-newer': 'This Score.txt is from a newer version of the game. Nothing was loaded.',
};
