import { encodeReplay, type MatchProgress, type Replay } from '@bw/server-core';
import { explainError, writeFileAtomic } from '@private/shell';

interface ReplayKeeper {
  onRound(progress: MatchProgress): void;
  save(replay: Replay): void;
}

/** Saves a match's replay, and what there is of it if the process exits first, as on a closed pipe. */
export function keepReplay(path: string): ReplayKeeper {
  let latest: MatchProgress | undefined;
  function save(replay: Replay): void {
    process.off('exit', rescue);
    writeFileAtomic(path, encodeReplay(replay));
  }
  function rescue(): void {
    try {
      if (latest) save(latest.replay());
    } catch (error) {
      process.stderr.write(`bw: ${explainError(error)}\n`);
      process.exitCode = 1;
    }
  }
  process.on('exit', rescue);
  return {
    onRound: (progress) => {
      latest = progress;
    },
    save,
  };
}
