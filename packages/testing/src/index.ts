export { commentExamples } from './doc-comments.ts';
export { codeBlocks, runExample } from './examples.ts';
export { repositoryPath, scratchFolder } from './paths.ts';
export { findTool } from './tools.ts';
