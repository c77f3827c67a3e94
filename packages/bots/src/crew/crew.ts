// The loop that every built-in bot shares: it keeps a robot at each post of a plan.
import { type Bot, type Computer, type GameInfo, Item } from '@bw/server-core';
import { type Berth, fitOut } from './dock.ts';
import { halt, readStatus, type Status, scrap, start } from './robot.ts';
import { copies, kitOf, type Role } from './role.ts';
import { shop } from './shopping.ts';

/** What tells one bot from another. */
export interface Plan {
  /** The robots to keep alive, the most urgent first. */
  readonly posts: readonly Role[];
  /** How many missiles to keep in stock for robots that come back. */
  readonly spareMissiles?: number;
  /** The work for a robot that another bot left in the field. With none, it is scrapped. */
  inherit(status: Status): Role | undefined;
  /** The next role of a robot that calls. By default, one that is in the zone is refitted. */
  answer?(id: number, role: Role, status: Status): Promise<Role | undefined>;
  /** Hears that the robot of a post has died. */
  mourn?(post: Role): void;
}

interface Member {
  readonly id: number;
  readonly post: Role;
  role: Role;
}

interface Crew {
  readonly computer: Computer;
  readonly plan: Plan;
  members: Member[];
  berth?: Berth;
  /** The first id that has not been looked at. */
  nextId: number;
}

function vacancies({ plan, members }: Crew): Role[] {
  return plan.posts.filter((post) => members.every((member) => member.post !== post));
}

function isSameWork(a: Role, b: Role): boolean {
  return a.program === b.program && a.settings?.left === b.settings?.left;
}

async function dock(crew: Crew, { id, role }: Member): Promise<void> {
  await halt(crew.computer, id);
  crew.berth = { id, role, sticks: 1 };
}

/** Finds work for a robot that was just born, or that was there before this bot. */
async function enlist(crew: Crew, id: number): Promise<void> {
  const { computer, plan } = crew;
  const status = await readStatus(computer, id);
  if (status === undefined) return;
  const vacant = vacancies(crew);
  const role = (status.inZone ? vacant[0] : undefined) ?? plan.inherit(status);
  if (role === undefined) return scrap(computer, id);
  const member = { id, role, post: vacant.find((post) => isSameWork(post, role)) ?? role };
  crew.members.push(member);
  if (status.inZone) return dock(crew, member);
  await halt(computer, id);
  if (!(await start(computer, id, role))) await scrap(computer, id);
}

async function answerCall(crew: Crew, id: number): Promise<void> {
  const { computer, plan } = crew;
  const member = crew.members.find((candidate) => candidate.id === id);
  const status = member && (await readStatus(computer, id));
  if (member === undefined || status === undefined) return;
  const role = await plan.answer?.(id, member.role, status);
  member.role = role ?? member.role;
  if (status.inZone) await dock(crew, member);
  else if (role !== undefined) await start(computer, id, role);
}

/** Nobody announces a death, so the robots are checked in turn. */
async function callRoll(crew: Crew): Promise<void> {
  const member = crew.members.shift();
  if (member === undefined) return;
  if (await readStatus(crew.computer, member.id)) crew.members.push(member);
  else crew.plan.mourn?.(member.post);
}

async function playTurn(crew: Crew, info: GameInfo): Promise<void> {
  const { computer, plan } = crew;
  while (crew.nextId <= (info.lastRobotId ?? -1)) await enlist(crew, crew.nextId++);
  if (info.sos !== undefined) await answerCall(crew, info.sos);
  const missing = crew.berth && (await fitOut(computer, info, crew.berth));
  if (missing === undefined) crew.berth = undefined;
  const [vacancy] = vacancies(crew);
  await shop(computer, info, [
    ...(missing ?? []),
    ...(vacancy ? [Item.Robot, ...kitOf(vacancy)] : []),
    ...copies(Item.Missile, plan.spareMissiles ?? 0),
  ]);
  await callRoll(crew);
}

/** Makes a bot. The plan is drawn up afresh for each match. */
export function crewBot(drawPlan: (computer: Computer) => Plan): Bot {
  return async (computer: Computer): Promise<void> => {
    const crew: Crew = { computer, plan: drawPlan(computer), members: [], nextId: 0 };
    try {
      while (!computer.over) {
        const info = await computer.readGameInfo();
        if (info.ok) await playTurn(crew, info);
      }
    } catch (error) {
      // The match can end in the middle of a turn, whose next request then rejects.
      if (!computer.over) throw error;
    }
  };
}
