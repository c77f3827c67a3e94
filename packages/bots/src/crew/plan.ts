import type { GameInfo, Item } from '@bw/server-core';
import type { Status } from './robot.ts';
import type { Role } from './role.ts';

/** A live robot. */
export interface Member {
  readonly id: number;
  /** The post that it fills, or its first role if it fills none. */
  readonly post: Role;
  /** What it does now. */
  role: Role;
}

/** What tells one bot from another. */
export interface Plan {
  /** The robots to keep alive, the most urgent first. A post is known by its identity. */
  posts(info: GameInfo, members: readonly Member[]): readonly Role[];
  /** Parts to keep in stock, made when the factory has nothing better to do. */
  readonly spares?: readonly Item[];
  /** Roles for a robot that another bot left in the field, best first. If none fits, it is scrapped. */
  inherit(status: Status): readonly Role[];
  /** The next role of a robot that sends an SOS. With or without one, a robot in the zone is refitted. */
  answer?(member: Member, status: Status, info: GameInfo): Promise<Role | undefined>;
  /** Called once a turn, before the rest. */
  observe?(info: GameInfo, members: readonly Member[]): void;
  /** The role that a robot in the field should have now, or `undefined` to scrap it. */
  review?(member: Member, status: Status, info: GameInfo): Promise<Role | undefined>;
}
