import type { Point } from '@bw/terrain';
import { MAX_NOTES_EACH, NOTES_DROPPED, type NoteContent, parseNote } from '../replay/note.ts';
import type {
  ComputerRequest,
  ComputerResponse,
  Failure,
  GameInfo,
  RobotMemory,
  Success,
} from '../requests/types.ts';

/**
 * A bot's hold on its central computer. Each request takes one round of 42 cycles, refused or not,
 * and requests made at once wait their turn.
 */
export interface Computer {
  readonly race: number;
  /**
   * True once the match has ended, the computer is dead or the bot has disconnected. The request
   * that was waiting then fails, and the next 1,000 reject. Later ones never settle, so that no loop
   * spins for ever.
   */
  readonly over: boolean;
  /** Pays for an `Item` and puts it in the factory's queue. */
  orderItem(item: number): Promise<Success | Failure>;
  /** Reads physical words of a robot, sensors included. */
  readRobotMemory(robot: number, address: number, count: number): Promise<RobotMemory | Failure>;
  /** Writes physical words of a robot, then sends its program to `pc` if that is given. */
  writeRobotMemory(
    robot: number,
    address: number,
    words: ArrayLike<number>,
    pc?: number,
  ): Promise<Success | Failure>;
  /** Has a part fitted when it is in stock and the robot is in the zone. */
  giveToRobot(robot: number, item: number): Promise<Success | Failure>;
  /** Has a part put back in stock when the robot is in the zone. */
  takeFromRobot(robot: number, item: number): Promise<Success | Failure>;
  /** Tells how the computer stands, and takes the oldest SOS out of its queue. */
  readGameInfo(): Promise<GameInfo | Failure>;
  /** Any of the above, as data. */
  request<Asked extends ComputerRequest>(request: Asked): Promise<ComputerResponse<Asked>>;
  /**
   * Keeps a remark in the replay, for the viewer and the debugger to show.
   *
   * It takes no game time and changes no hash. The text is cut to 200 characters, and a player may
   * write 10,000 notes. The place counts from where the robots are born, as their `X` and `Y` do,
   * from -32,768 to 32,767.
   */
  note(text: string, place?: Point): void;
  /** Leaves the match, once the requests already made are served. The robots play on. */
  disconnect(): void;
}

/** A player. When it returns or throws, it has disconnected. */
export type Bot = (computer: Computer) => unknown;

/** What carries a computer's requests: a seat in this process, or a socket. */
export interface Link {
  readonly race: number;
  isOver(): boolean;
  send(request: ComputerRequest): Promise<ComputerResponse>;
  /** It goes after the requests already sent. */
  note(note: NoteContent): void;
  close(): void;
}

/** After this many, a bot that swallows rejections in a loop is left waiting instead. */
const MAX_LATE_CALLS = 1000;

export function createComputer(link: Link): Computer {
  let lateCalls = 0;
  let notes = 0;
  function rejectLateCall(): Promise<never> {
    if (++lateCalls > MAX_LATE_CALLS) return new Promise(() => {});
    const rejection = Promise.reject(
      new Error('the match is over for this computer: test computer.over'),
    );
    // A call that nobody awaits must not bring the process down.
    rejection.catch(() => {});
    return rejection;
  }
  function request<Asked extends ComputerRequest>(asked: Asked): Promise<ComputerResponse<Asked>> {
    return link.isOver()
      ? rejectLateCall()
      : (link.send(asked) as Promise<ComputerResponse<Asked>>);
  }
  function note(text: string, place?: Point): void {
    const content = parseNote(text, place);
    if (link.isOver() || notes > MAX_NOTES_EACH) return;
    link.note(notes++ < MAX_NOTES_EACH ? content : NOTES_DROPPED);
  }
  return {
    race: link.race,
    get over(): boolean {
      return link.isOver();
    },
    orderItem: (item) => request({ type: 'orderItem', item }),
    readRobotMemory: (robot, address, count) =>
      request({ type: 'readRobotMemory', robot, address, count }),
    writeRobotMemory: (robot, address, words, pc) =>
      request({ type: 'writeRobotMemory', robot, address, words, pc }),
    giveToRobot: (robot, item) => request({ type: 'giveToRobot', robot, item }),
    takeFromRobot: (robot, item) => request({ type: 'takeFromRobot', robot, item }),
    readGameInfo: () => request({ type: 'readGameInfo' }),
    request,
    note,
    disconnect: () => link.close(),
  };
}
