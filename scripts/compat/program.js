import ts from 'typescript';

const OPTIONS = { allowJs: true, noEmit: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] };
const libraries = new Map();

/** Types for a plain script, which ESLint reads without them. */
function programOf(name, text) {
  const host = ts.createCompilerHost(OPTIONS, true);
  const { getSourceFile } = host;
  host.getSourceFile = (file, version) => {
    if (file === name) return ts.createSourceFile(file, text, version, true);
    if (!libraries.has(file)) libraries.set(file, getSourceFile(file, version));
    return libraries.get(file);
  };
  return ts.createProgram([name], OPTIONS, host);
}

/** TypeScript's view of the file that a rule is given. */
export function typedFile({ filename, sourceCode }) {
  const name = filename.replaceAll('\\', '/');
  const program = sourceCode.parserServices?.program ?? programOf(name, sourceCode.text);
  return { program, file: program.getSourceFile(name) };
}
