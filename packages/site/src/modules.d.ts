declare module '*.css';

declare module '*.s?raw' {
  const source: string;
  export default source;
}

// Eleventy ships no types. These are the parts that the site uses.
declare module '@11ty/eleventy' {
  export interface EleventyConfig {
    addTemplate(path: string, content: string, data: object): void;
    addGlobalData(name: string, value: unknown): void;
    addFilter(name: string, filter: (text: string) => string): void;
    addPairedShortcode(name: string, render: (content: string, argument: string) => string): void;
    setLayoutsDirectory(path: string): void;
    setTemplateFormats(formats: string[]): void;
    setLibrary(format: string, library: object): void;
    setUseGitIgnore(use: boolean): void;
  }

  export default class Eleventy {
    constructor(
      input: string,
      output: string,
      options: { quietMode: boolean; configPath: false; config(config: EleventyConfig): void },
    );
    write(): Promise<unknown>;
  }
}
