/** `420,000`, since the pages that use it are in English. */
export const grouped: (count: number) => string = new Intl.NumberFormat('en').format;
