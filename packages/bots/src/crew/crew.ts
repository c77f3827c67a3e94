// The loop that every built-in bot shares: it keeps a robot at each post of a plan.
import { type Bot, type Computer, type GameInfo, Item } from '@bw/server-core';
import { checkComputer } from '../check-computer.ts';
import { playTurns } from '../play-turns.ts';
import { type Berth, fitOut } from './dock.ts';
import type { Member, Plan } from './plan.ts';
import { halt, readStatus, scrap, start } from './robot.ts';
import { type Role, shortfall, sideOf } from './role.ts';
import { itemsToOrder, type Wish } from './shopping.ts';

interface Crew {
  readonly computer: Computer;
  readonly plan: Plan;
  readonly members: Member[];
  berth?: Berth;
  /** The first id that has not been looked at. */
  nextId: number;
}

function vacancies({ plan, members }: Crew, info: GameInfo): Role[] {
  return plan
    .posts(info, members)
    .filter((post) => members.every((member) => member.post !== post));
}

async function dock(crew: Crew, { id, role }: Member): Promise<void> {
  await halt(crew.computer, id);
  crew.berth = { id, role, sticks: 1 };
}

/** Finds work for a robot that was just born, or that was there before this bot. */
async function enlist(crew: Crew, info: GameInfo, id: number): Promise<void> {
  const { computer, plan, members } = crew;
  const status = await readStatus(computer, id);
  if (status === undefined) return;
  const vacant = vacancies(crew, info);
  if (status.inZone && vacant.length > 0) {
    const recruit = { id, post: vacant[0], role: vacant[0] };
    members.push(recruit);
    return dock(crew, recruit);
  }
  await halt(computer, id);
  for (const role of plan.inherit(status)) {
    if (!(await start(computer, id, role))) continue;
    const post = vacant.find((it) => it.program === role.program && sideOf(it) === sideOf(role));
    members.push({ id, post: post ?? role, role });
    return;
  }
  await scrap(computer, id);
}

async function answerCall(crew: Crew, info: GameInfo): Promise<void> {
  const { computer, plan, members } = crew;
  const member = members.find(({ id }) => id === info.sos);
  const status = member && (await readStatus(computer, member.id));
  if (member === undefined || status === undefined) return;
  const role = await plan.answer?.(member, status, info);
  member.role = role ?? member.role;
  if (status.inZone) await dock(crew, member);
  else if (role !== undefined) await start(computer, member.id, role);
}

/** Nobody announces a death, so one robot is checked on each turn. */
async function callRoll({ computer, plan, members, berth }: Crew, info: GameInfo): Promise<void> {
  const member = members.shift();
  const status = member && (await readStatus(computer, member.id));
  if (member === undefined || status === undefined) return;
  const role =
    plan.review && berth?.id !== member.id ? await plan.review(member, status, info) : member.role;
  if (role === undefined) return scrap(computer, member.id);
  if (role !== member.role) await start(computer, member.id, role);
  member.role = role;
  members.push(member);
}

function newRobot(role: Role): Wish[] {
  const { vital, rest } = shortfall(role);
  return [[Item.Robot, ...vital], ...rest];
}

async function playTurn(crew: Crew, info: GameInfo): Promise<void> {
  const { computer, plan } = crew;
  plan.observe?.(info, crew.members);
  while (crew.nextId <= (info.lastRobotId ?? -1)) await enlist(crew, info, crew.nextId++);
  if (info.sos !== undefined) await answerCall(crew, info);
  const missing = crew.berth && (await fitOut(computer, info, crew.berth));
  if (missing === undefined) crew.berth = undefined;
  const [vacancy] = vacancies(crew, info);
  for (const item of itemsToOrder(info, missing, vacancy && newRobot(vacancy), plan.spares))
    await computer.orderItem(item);
  await callRoll(crew, info);
}

/** Makes a bot. The plan is drawn up afresh for each match. */
export function crewBot(drawPlan: (computer: Computer) => Plan): Bot {
  return async (computer: Computer): Promise<void> => {
    checkComputer(computer);
    const crew: Crew = { computer, plan: drawPlan(computer), members: [], nextId: 0 };
    await playTurns(computer, (info) => playTurn(crew, info));
  };
}
