import { decodeInstruction, Io, Memory } from '@bw/r42-vm';
import { isStuck, readPhysical, shownStick } from '@bw/r42-vm/internal';
import type { ComputerRequest, WorldEvent } from '@bw/server-core';
import {
  bookmark,
  type Draft,
  KEEP_PC,
  openPlayback,
  openWorld,
  type Playback,
  playTo,
  type Robot,
  readRound,
  robotKey,
  runTo,
  sealWorld,
} from '@bw/server-core/internal';
import {
  type Fingerprint,
  findPrograms,
  fingerprintOf,
  programAt,
  type Range,
  statementAt,
} from './programs.ts';
import type { Checkpoint, History, ResetReason, RobotStatus, Subject } from './session.ts';

/** Plays a private draft one cycle at a time, and keeps the history of one robot. */
export class Player {
  readonly draft: Draft;
  /** Still readable after its death, when the draft has let go of it. */
  readonly robot: Robot;
  readonly history: History;
  private readonly subject: Subject;
  private readonly playback: Playback | undefined;
  private fingerprints: Fingerprint[] | undefined;

  /** The robot must be alive at `from`. */
  constructor(subject: Subject, from: Checkpoint) {
    const listener = (event: WorldEvent): void => this.onEvent(event);
    this.subject = subject;
    this.history = { ...from.history };
    this.playback = subject.replay && openPlayback(subject.replay, from, listener);
    this.draft = this.playback?.draft ?? openWorld(from.world, listener);
    this.robot = this.draft.robotsByKey.get(robotKey(subject.race, subject.id)) as Robot;
  }

  get ended(): boolean {
    return (
      this.history.death !== undefined ||
      this.draft.over ||
      this.draft.cycle >= this.subject.lastCycle
    );
  }

  get pc(): number {
    return this.readPhysical(Io.PC);
  }

  get status(): RobotStatus {
    const { draft, robot, history } = this;
    if (history.death) return 'dead';
    if (robot.owner.dead) return 'orphaned';
    if (robot.paralysed) return 'paralysed';
    if (robot.processor.wait > 0) return 'waiting';
    return isStuck(draft.machine, robot.processor) && this.isLeftBlank ? 'unprogrammed' : 'ready';
  }

  /** Whether the 0 at address 0 is its computer's doing, and not its program's. */
  private get isLeftBlank(): boolean {
    const { previous, lastReset, lastWrite, loaded } = this.history;
    const ranSinceWrite =
      previous !== undefined || (lastReset?.cycle ?? 0) > (lastWrite?.cycle ?? 0);
    return (
      !ranSinceWrite && this.readPhysical(0) === 0 && programAt(loaded, 0)?.object.words[0] !== 0
    );
  }

  /** A word as the program would read it. */
  read(address: number): number {
    return this.readPhysical((this.stickAt(address) << 8) | (address & 0xff));
  }

  seal(): Checkpoint {
    const place = this.playback
      ? bookmark(this.playback)
      : { world: sealWorld(this.draft), offset: 0 };
    return { ...place, history: { ...this.history } };
  }

  playCycle(): void {
    const { draft, playback, robot, pc } = this;
    const runs = this.status === 'ready';
    const word = runs ? this.read(pc) : 0;
    const stick = this.stickAt(pc);
    const logged = playback?.log.offset ?? 0;
    if (playback) playTo(playback, draft.cycle + 1);
    else runTo(draft, draft.cycle + 1);
    // Sticks are counted afterwards, since a transfer may take one just before the fetch.
    if (runs)
      this.recordInstruction(
        pc,
        word,
        stick >= robot.processor.sticks && stick < Memory.ControlPage,
      );
    if (playback && playback.log.offset !== logged) this.recordRound(playback, logged);
  }

  /** Looks for known programs in a part of the memory. */
  recognise(written: Range): void {
    const size = this.robot.processor.sticks * Memory.PageWords;
    if (written.start >= Math.min(size, written.end)) return;
    this.fingerprints ??= this.subject.objects.map(fingerprintOf);
    this.history.loaded = findPrograms(
      this.history.loaded,
      this.fingerprints,
      written,
      size,
      (address) => this.readPhysical(address),
    );
  }

  private readPhysical(address: number): number {
    return readPhysical(this.draft.machine, this.robot.processor, address);
  }

  private stickAt(address: number): number {
    return shownStick(this.draft.machine, this.robot.processor, address >> 8);
  }

  private onEvent(event: WorldEvent): void {
    if (!('target' in event) || event.race !== this.subject.race || event.id !== this.subject.id)
      return;
    if (event.type === 'destroyed') this.history.death = event;
    else this.history.hits = [...this.history.hits, event];
  }

  private recordInstruction(address: number, word: number, missing: boolean): void {
    const { history } = this;
    const { previous, lastReset } = history;
    if (word !== 0 && !missing && decodeInstruction(word)) {
      history.previous = address;
      return;
    }
    history.previous = undefined;
    // A processor that can only reset does so on every cycle, and only the first time is news.
    if (previous === undefined && lastReset?.address === address && lastReset.word === word) return;
    const reason = missing ? 'no-stick' : this.resetReason(address, word, previous);
    history.lastReset = { cycle: this.draft.cycle, reason, address, word, after: previous };
  }

  private resetReason(address: number, word: number, previous: number | undefined): ResetReason {
    if (word !== 0) return 'invalid-word';
    const { loaded } = this.history;
    // Of all instructions, only reset is one word long.
    const statement = statementAt(loaded, address);
    if (statement?.kind === 'instruction' && statement.count === 1) return 'explicit';
    return statementAt(loaded, previous ?? address) ? 'ran-off' : 'zero-word';
  }

  /** Reads again the round that was just served, for what it wrote to this robot. */
  private recordRound({ log, replay }: Playback, offset: number): void {
    log.offset = offset;
    for (const { race, request, ok } of readRound(log, replay.start.players)) {
      if (ok && race === this.subject.race && request) this.recordRequest(request);
    }
  }

  private recordRequest(request: ComputerRequest): void {
    if (request.type !== 'writeRobotMemory' || request.robot !== this.subject.id) return;
    const { address, words } = request;
    const pc = request.pc === KEEP_PC ? undefined : request.pc;
    if (pc !== undefined) this.history.previous = undefined;
    this.history.lastWrite = { cycle: this.draft.cycle, address, count: words.length, pc };
    this.recognise({ start: address, end: address + words.length });
  }
}
