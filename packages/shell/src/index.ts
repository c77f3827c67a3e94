export { hasColour } from './colour.ts';
export { errorCode, explainError, fileError, UsageError, UserError } from './errors.ts';
export { integerOption, numberOption } from './options.ts';
export { print } from './output.ts';
export { runProgram } from './program.ts';
export { readFileBounded } from './read-file.ts';
export { safeLines, safeText } from './text.ts';
export { writeFileAtomic } from './write-file.ts';
