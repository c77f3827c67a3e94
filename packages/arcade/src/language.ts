export const LANGUAGES = ['en', 'fr'] as const;

export type Language = (typeof LANGUAGES)[number];

/** French for a French locale. Windows sets none of the variables, so there the engine is asked. */
export function localeLanguage(env: NodeJS.ProcessEnv = process.env): Language {
  const locale =
    env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^fr(?![a-z])/i.test(locale) ? 'fr' : 'en';
}
