import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { inRepository } from './paths.ts';

export interface Chapter {
  readonly name: string;
  /** Each Markdown file, from the repository's root, with its short name if it has one. */
  readonly entries: readonly { readonly path: string; readonly label?: string }[];
}

const PLAN: Record<string, Record<string, string>> = {
  'Bubble World': {
    tutorial: 'Tutorial',
    rules: 'Rules',
    r42: 'The R42',
    bots: 'Bots',
    maps: 'Maps',
    commands: 'Commands',
    debugger: 'Debugger',
    replays: 'Replays',
    viewer: 'Viewer',
    network: 'Network play',
    organising: 'Holding a contest',
    tournaments: 'Tournaments',
  },
  Mazes: {
    mazes: 'Mazes',
    'maze-algorithms': 'Algorithms',
    layouts: 'Layouts',
    'maze-levels': 'Game levels',
    'maze-printing': 'Printing',
    'maze-formats': 'Reading and saving',
    'maze-command': 'The command',
  },
  Games: { kafka: 'Kafka', boa: 'Le Boa' },
  Reference: {
    installing: 'Installing',
    protocol: 'Protocol',
    formats: 'File formats',
    'object-format': 'Object files',
    limits: 'Limits',
    performance: 'Performance',
    architecture: 'Architecture',
    engine: 'The engine',
    contributing: 'Contributing',
  },
};

const exists = ({ path }: { path: string }): boolean => existsSync(inRepository(path));

function publishedReadmes(): Chapter['entries'] {
  return readdirSync(inRepository('packages'))
    .map((folder) => ({ folder, path: `packages/${folder}/README.md` }))
    .filter(exists)
    .flatMap(({ folder, path }) => {
      const manifest = readFileSync(inRepository('packages', folder, 'package.json'), 'utf8');
      return JSON.parse(manifest).private ? [] : { path };
    });
}

/** Sorts the pages of `docs/` into chapters. One that the plan does not know goes under "More". */
export function planChapters(paths: readonly string[]): Chapter[] {
  const planned = Object.entries(PLAN).map(([name, labels]) => ({
    name,
    entries: Object.entries(labels)
      .map(([topic, label]) => ({ path: `docs/${topic}.md`, label }))
      .filter(({ path }) => paths.includes(path)),
  }));
  const placed = planned.flatMap(({ entries }) => entries.map(({ path }) => path));
  const others = paths.filter((path) => !placed.includes(path)).map((path) => ({ path }));
  return [...planned, { name: 'More', entries: others }];
}

export function tableOfContents(): Chapter[] {
  const paths = readdirSync(inRepository('docs'), { recursive: true, encoding: 'utf8' })
    .map((name) => `docs/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.md') && !path.startsWith('docs/api/'));
  return [
    { name: 'Start', entries: [{ path: 'README.md', label: 'Overview' }].filter(exists) },
    ...planChapters(paths.sort()),
    { name: 'Packages', entries: publishedReadmes() },
  ].filter(({ entries }) => entries.length > 0);
}
