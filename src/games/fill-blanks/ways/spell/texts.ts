export const spellTexts = {
  spellPrompt: 'Spell the word, then press Check.',
  ruleSpell:
    'Fill in the blanks in order, then press Check. A wrong try is a miss, and shows which letters were right.',
};
