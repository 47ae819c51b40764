import { readText } from '../../scripts/project.js';

/** The fenced blocks of one language in a Markdown file. */
export const codeBlocks = (file, language) =>
  [
    ...readText(file)
      .replaceAll('\r\n', '\n')
      .matchAll(/^```(\w+)\n([^]*?)^```/gm),
  ]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
