/**
 * What one call of `assemble` accepts.
 *
 * Past any of these it gives a diagnostic, and promptly.
 *
 * @group Assemble
 */
export const AssemblyLimits = {
  /** Characters read in all. A file counts each time it is included. */
  MaxSourceCharacters: 4_194_304,
  /** Names, numbers and signs, those that macros and `.rept` make included. */
  MaxTokens: 1_000_000,
  /** Characters in one name, number, path or string, quotes included. */
  MaxTokenLength: 255,
  /** Includes, macro calls and `.rept` blocks inside one another. */
  MaxNesting: 64,
  /** Parentheses and operators inside one another. */
  MaxExpressionDepth: 128,
  /** Errors reported before the assembler gives up. Warnings have the same allowance. */
  MaxErrors: 1000,
} as const;
