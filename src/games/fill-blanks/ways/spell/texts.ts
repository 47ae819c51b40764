export const spellTexts = {
  spellPrompt: 'Spell the word, then press Check.',
  ruleSpell:
    'Fill in the blanks in order, then press Check. A wrong try is a miss, and shows which letters were right.',
  ruleHiddenLength:
    'When you spell, nothing shows how long the word is. Type its spaces, hyphens and apostrophes too.',
};
