import { INSTRUCTION_FORMS, Io, Item } from '@bw/r42-vm';
import { program } from '../programs.ts';

const SENSORS = ['DISTANCE', 'TOUCH', 'TOUCH_RACE', 'TOUCH_ID', 'TOUCH_VPLA', 'X', 'Y', 'HEALTH'];

export const anyAngle = ({ int, pick }) =>
  pick(0, 0, 180, 180, 90, -90, pick(30, 60, 120, 150, -30, -150), int(-60, 240), int(0, 0xffff));
export const anySpeed = ({ int, pick }) => pick(42, -42, 42, -42, int(-50, 50), int(0, 0xffff));

// Two running sums keep every reading, and its moment, in memory until the next comparison.
const note = (word) => `add (${word}), (sum), (sum)|add (sum), (sums), (sums)`;

function fragment(dice, tools) {
  const { int, pick, oneIn } = dice;
  return pick(
    () => note('DISTANCE'),
    () => note('TOUCH'),
    () => note(pick(...SENSORS, 'MISSILES', 'TOOLS', 'TURNS', 'ACTIVE', 'SOS')),
    () => `add (ARM), ${pick(1, 7, -13, 180)}, (ARM)`,
    () => `add (CAMERA), ${pick(1, -5, 180)}, (CAMERA)`,
    () => `movenz (${pick('TOUCH', 'TOUCH_VPLA', 'TURNS')}), ${anySpeed(dice)}, (SPEED)`,
    () => `move (${pick('sums', 'DISTANCE')}), (${pick('VPLA', 'VPLA', 'ARM', 'SPEED')})`,
    () => `move ${pick(0, 1, 1)}, (ACTIVE)`,
    () => `nop ${int(0, 60)}|move 1, (ACTIVE)|${note('TOUCH')}|${note('TOUCH_VPLA')}`,
    () => `nop ${int(20, 300)}|xor (TOOL), ${tools[0] ^ tools[1]}, (TOOL)|move 1, (ACTIVE)`,
    () => `nop ${int(100, 500)}|sub 0, (SPEED), (SPEED)`,
    () => `nop ${pick(15, 16, 17, 41, 42, 43, int(0, 200))}`,
    () => `move 0, (SPEED)|move 0, (ACTIVE)|nop ${int(20, 600)}|move ${anySpeed(dice)}, (SPEED)`,
    () => (oneIn(3) ? 'move 1, (SOS)' : note('TOUCH')),
    () => (oneIn(4) ? 'and (TURNS), 1, (sum)|movenz (sum), 0, (ALIVE)' : note('DISTANCE')),
    () => `config 05FEh|add (0502h), 3, (0502h)|config 05FFh|${note('0502h')}|move 9, (0501h)`,
    () => `config ${pick('0100h', '0201h', '0101h')}|move (sums), (1F0h)|${note('2F0h')}`,
  )();
}

/** Noise that is mostly valid instructions, aimed at the I/O words and at itself. */
function noise({ int, pick, times }) {
  const operand = () =>
    pick(int(0, 60), int(Io.SPEED, Io.TURNS), int(Io.RACE, Io.TOOLS), int(0, 4));
  return times(4, 20, () => {
    const { word, modes } = pick(...INSTRUCTION_FORMS);
    return [word, ...modes.map(operand)];
  }).flat();
}

/** Rolls as far as the next computer of a row, and drains it from below. */
function assassin({ int, pick }) {
  return program(`move OBJ_STUN, (TOOL)|move 90, (ARM)|move 1, (ACTIVE)
    move ${pick(42, -42)}, (SPEED)|nop ${int(300, 420)}|move 0, (SPEED)|rest: jnz 1, rest`);
}

/** A program for a robot that carries these two tools. */
export function anyProgram(dice, tools) {
  const { int, pick, oneIn, times } = dice;
  if (oneIn(10)) return noise(dice);
  if (tools[0] === Item.Stun && oneIn(3)) return assassin(dice);
  const speed = anySpeed(dice);
  const arm = pick(speed < 0 ? 180 : 0, speed < 0 ? 180 : 0, anyAngle(dice), anyAngle(dice));
  const start = `move ${speed}, (SPEED)|move ${int(1, 999)}, (VPLA)|move ${tools[0]}, (TOOL)
    move ${arm}, (ARM)|move ${anyAngle(dice)}, (CAMERA)
    nop ${int(0, 450)}|move ${pick(0, 1, 1, 1)}, (ACTIVE)|${note('TOUCH')}
    move ${pick(0, speed)}, (SPEED)`;
  const loop = pick(
    () => times(1, 6, () => fragment(dice, tools)).join('|'),
    () => times(1, 3, () => fragment(dice, tools)).join('|'),
    () => `${note('DISTANCE')}|${note('TOUCH')}|${note(pick(...SENSORS))}`,
    () => `add (ARM), ${pick(7, 23)}, (ARM)|${note('TOUCH')}|${note('TOUCH_ID')}`,
    () => `move 0, (ACTIVE)|move 0, (SPEED)|${pick('nop 65535', 'nop 333', 'nop 1')}`,
    () => pick('nop 65535', '', `move ${pick(60, 90, 120)}, (ARM)`),
  )();
  return program(`${start}\nloop: ${loop}|jnz 1, loop|sum: .word 0|sums: .word 0`);
}
