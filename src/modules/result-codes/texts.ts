export const codeTexts = {
  resultCode: 'Result code',
  myResults: 'My results',
  copyCode: 'Copy code',
  codeCopied: 'Copied.',
  codeSelected: 'This page may not copy. The code is selected: copy it with your own keys or menu.',
  copyFirst: 'Before you go, copy your result code from the last screen.',
  saveCodes: 'Save result codes ({number})',
  codesToo: 'The result codes go too.',
};
