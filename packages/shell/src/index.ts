export { hasColour } from './colour.ts';
export { errorCode, exitCodeOf, explainError, fileError, UsageError, UserError } from './errors.ts';
export { integerOption, numberOption, repeatedOption } from './options.ts';
export { print } from './output.ts';
export { runProgram } from './program.ts';
export { readFileBounded } from './read-file.ts';
export { checkNotAnInput } from './same-file.ts';
export { safeLines, safeText } from './text.ts';
export { checkIsFileName, isStandardOutput, writeFileAtomic } from './write-file.ts';
