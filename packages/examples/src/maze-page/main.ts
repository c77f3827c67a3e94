import {
  backtracker,
  generateMaze,
  type MazeAlgorithm,
  mazeStats,
  mazeToSvg,
  threeRules,
  wilson,
} from '@retro/kafka-maze';

// The bundle holds these three, and none of the others.
const ALGORITHMS: Record<string, MazeAlgorithm> = {
  'Long corridors': backtracker,
  'Perfectly random': wilson,
  'Kafka, 1988': threeRules,
};

const form = document.querySelector('form') as HTMLFormElement;
const picture = document.querySelector('main') as HTMLElement;
const caption = document.querySelector('p') as HTMLElement;

function draw(): void {
  const seed: string = form.seed.value;
  const maze = generateMaze({ seed, algorithm: ALGORITHMS[form.algorithm.value] });
  const { solutionLength, deadEnds } = mazeStats(maze);

  // The title is escaped, so whatever is typed stays text.
  picture.innerHTML = mazeToSvg(maze, {
    title: `The maze of ${seed}`,
    solution: form.solution.checked,
  });
  caption.textContent = `${solutionLength} steps to the exit, and ${deadEnds} dead ends.`;
}

for (const name of Object.keys(ALGORITHMS)) form.algorithm.add(new Option(name));
form.addEventListener('input', draw);
form.addEventListener('submit', (event) => event.preventDefault());
draw();
