import { checkString, throwBadArgument } from '@private/checks';

const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** libxml2, and so librsvg and many editors, refuse an attribute of 10 MB. */
const LONGEST_DATA = 2_000_000;

const MAX_DISTANCE_COLORS = 256;
const DISTANCE_BANDS = 48;
/** Pale enough for walls, marks and a pencil to show: yellow, pink, violet and blue. */
const DISTANCE_STOPS = [
  [255, 246, 191],
  [255, 196, 196],
  [212, 184, 245],
  [140, 196, 245],
];

/** A user's text, made safe for an attribute or an element. */
export function escaped(name: string, text: string): string {
  return checkString(name, text)
    .replace(NOT_IN_XML, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A `<path>`, or none for no data. Long data is cut into several, each beginning at an `M`. */
export function paths(attributes: string, data: string): string {
  const elements: string[] = [];
  for (let from = 0; from < data.length; ) {
    const cut = data.length - from > LONGEST_DATA ? data.lastIndexOf('M', from + LONGEST_DATA) : -1;
    const to = cut > from ? cut : data.length;
    elements.push(`<path ${attributes} d="${data.slice(from, to)}"/>`);
    from = to;
  }
  return elements.join('\n');
}

function bandColor(band: number): string {
  const place = (band * (DISTANCE_STOPS.length - 1)) / DISTANCE_BANDS;
  const stop = Math.floor(place);
  const channels = DISTANCE_STOPS[stop].map((from, channel) =>
    Math.round(from + (DISTANCE_STOPS[stop + 1][channel] - from) * (place - stop)),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Parts distances into `count` equal bands, and gives each one's band. Those not reached are negative. */
export function bandsOf(distances: Int32Array, count: number): Int32Array {
  const farthest = distances.reduce((most, steps) => Math.max(most, steps), 0);
  return distances.map((steps) => Math.floor((steps * count) / (farthest + 1)));
}

/** The escaped colours of the option `colorByDistance`, from near to far: none if it is off. */
export function readDistanceColors(option: boolean | readonly string[]): string[] {
  if (typeof option === 'boolean') {
    return Array.from({ length: option ? DISTANCE_BANDS : 0 }, (_, band) => bandColor(band));
  }
  if (!Array.isArray(option) || option.length < 1 || option.length > MAX_DISTANCE_COLORS) {
    const allowed = `true, false or 1 to ${MAX_DISTANCE_COLORS} colours`;
    throwBadArgument(TypeError, 'colorByDistance', allowed, option);
  }
  return Array.from(option, (color) => escaped('colorByDistance[]', color));
}
