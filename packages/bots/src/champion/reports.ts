// Learning from a robot that has ended its order.
import { Matter } from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { type Campaign, HOME, type Robot } from './campaign.ts';
import {
  across,
  type Chart,
  distance,
  districtOf,
  Ground,
  groundAt,
  mark,
  markVisit,
  RADIUS,
} from './chart.ts';
import { isPlank, PLANK, stairOf } from './moves.ts';
import { readSurvey, TROOPER } from './orders.ts';
import type { Leg } from './route.ts';
import { isOnAny, markSurvey, markVat, type Sighting, type Survey } from './survey.ts';

/** How far from a zone its hall is expected to look like the champion's own. */
const HALL = 70;
/** How far a friend may be from where it was last read. */
const DRIFT = 35;

/** Notes the plank that a robot has laid, and then backed away from. */
function markPlank(chart: Chart, { task, way, trail: [start] }: Leg, { x, y }: Point): void {
  const row = y + RADIUS + Number(task === 'bridge');
  const backed = task === 'bridge' ? way * across(chart, x, start.x) : PLANK.backing;
  for (let along = PLANK.nearest; along <= PLANK.farthest + backed; along++) {
    if (groundAt(chart, x + way * along, row) === Ground.Air)
      mark(chart, x + way * along, row, Ground.Metal);
    else if (along >= PLANK.nearest + backed) break;
  }
}

/** Notes the part of a leg that a robot has covered, and what it built there. */
export function markLeg(chart: Chart, leg: Leg, robot: Robot): void {
  const { task, way, trail } = leg;
  if (isPlank(task) && robot.report === 'done') markPlank(chart, leg, robot);
  if (isPlank(task)) return;
  const covered = trail.slice(0, trail.findIndex((at) => distance(chart, at, robot) <= 1) + 1);
  for (const place of covered) markVisit(chart, place);
  if (task !== 'climb') return;
  const stair = stairOf(way);
  for (const { x, y } of covered.slice(0, -1)) mark(chart, x + stair.x, y + stair.y, Ground.Metal);
}

/** A robot that is stopped twice by something that it cannot feel must try another way. */
function markObstacle(chart: Chart, { task, way }: Leg, { x, y }: Point): void {
  if (task === 'sink') mark(chart, x, y + RADIUS + 1, Ground.Hard);
  else mark(chart, x + way * (RADIUS + 1), task === 'climb' ? y - 3 : y, Ground.Hard);
}

function isInOpenAir(chart: Chart, x: number, y: number): boolean {
  return [-1, 0, 1].every(
    (i) => groundAt(chart, x + 2 * i, y) === Ground.Air && groundAt(chart, x, y + i) === Ground.Air,
  );
}

/** The nearest thing that stands where there was air, or where its own hall has air. */
function findIntruder(
  campaign: Campaign,
  survey: Survey,
  friends: readonly Point[],
): Sighting | undefined {
  const { chart, targets } = campaign;
  const isIntruder = ({ x, y }: Point): boolean =>
    (distance(chart, HOME, { x, y }) < 2 * HALL && isInOpenAir(chart, x, y)) ||
    targets.some((zone) => {
      const along = across(chart, zone.x, x);
      const isByZone = Math.abs(along) < HALL && Math.abs(y - zone.y) <= RADIUS;
      return isByZone && isInOpenAir(chart, along, y - zone.y);
    });
  return survey.sightings
    .filter((seen) => seen.range > 3 * RADIUS && isIntruder(seen))
    .filter((seen) => !isOnAny(chart, seen, [HOME, ...targets]))
    .filter((seen) => friends.every((friend) => distance(chart, friend, seen) > DRIFT))
    .sort((a, b) => a.range - b.range)[0];
}

export function feels({ survey }: Robot, matter: Matter): boolean {
  return survey?.touches.includes(matter) === true;
}

export async function learnFromReport(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, chart, visited, robots, targets, beaten, info } = campaign;
  const { leg, survey: before } = robot;
  robot.order = robot.leg = robot.intruder = undefined;
  if (leg) markLeg(chart, leg, robot);
  if (!robot.visited.has(districtOf(chart, robot))) robot.advancedAt = info.date;
  robot.visited.add(districtOf(chart, robot));
  visited.add(districtOf(chart, robot));
  const news = robot.hasSurvey ? await readSurvey(computer, robot.id) : undefined;
  if (news === undefined) return;

  const { survey, acid } = news;
  robot.survey = survey;
  const friends = robots.filter((other) => other !== robot);
  if (robot.role === TROOPER && distance(chart, robot, survey) === 0)
    robot.intruder = findIntruder(campaign, survey, friends);
  markSurvey(chart, survey, [HOME, ...targets, ...beaten, ...friends]);
  if (robot.report === 'acid') markVat(chart, acid, survey);
  const isStuck = robot.report === 'blocked' && before && distance(chart, before, survey) === 0;
  const isAlone = friends.every((friend) => distance(chart, friend, survey) > DRIFT);
  if (leg && isStuck && isAlone && !feels(robot, Matter.Robot) && robot.role !== TROOPER)
    markObstacle(chart, leg, survey);
}
