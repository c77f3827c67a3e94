/** What one call of `assemble` accepts. Past any of these it gives a diagnostic, and promptly. */
export const ASSEMBLY_LIMITS = {
  /** Characters read in all. A file counts each time it is included. */
  sourceCharacters: 4_194_304,
  /** Names, numbers and signs, those that macros make included. */
  tokens: 1_000_000,
  /** Characters in one name, number or quoted path. */
  tokenLength: 255,
  /** Includes and macro calls inside one another. */
  nesting: 64,
  /** Parentheses and operators inside one another. */
  expressionDepth: 128,
  /** Errors reported before the assembler gives up. Warnings have the same allowance. */
  errors: 1000,
} as const;
