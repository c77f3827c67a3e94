/**
 * The shape of the address space.
 *
 * @group Name addresses and numbers
 */
export const Memory = {
  /** Addresses run from 0 to one less than this. */
  Words: 0x10000,
  /** The size of a page, and of a stick of RAM. */
  PageWords: 0x100,
  /** The most sticks that a processor can have. */
  MaxSticks: 0xfe,
  /** The page, and the stick number, of the read-write I/O bank. */
  ControlPage: 0xfe,
  /** The page, and the stick number, of the read-only I/O bank. */
  SensorPage: 0xff,
} as const;

/**
 * The physical address of each I/O word, by its name in `ioram.i`.
 *
 * @group Name addresses and numbers
 */
export const Io = {
  /** The program counter. */
  PC: 0xfe00,
  /** Signed; negative rolls left. */
  SPEED: 0xfe01,
  /** The arm's angle in degrees: 0 is right and 90 is up. */
  ARM: 0xfe02,
  /** The camera's angle in degrees. */
  CAMERA: 0xfe03,
  /** The {@link Item} wanted on the arm. */
  TOOL: 0xfe04,
  /** Non-zero runs the tool. A missile launch clears it. */
  ACTIVE: 0xfe05,
  /** The 1998 name of `ACTIVE`. */
  ACTOUTIL: 0xfe05,
  /** Turns that the sphere has rolled. */
  TURNS: 0xfe06,
  /** Non-zero calls the owner. */
  SOS: 0xfe07,
  /** Writing 0 is suicide. */
  ALIVE: 0xfe08,
  /** The word that other robots read when they touch this one. */
  VPLA: 0xfe09,
  /** The owner, from 0. */
  RACE: 0xff00,
  /** What the camera measures; 0 for nothing in range. */
  DISTANCE: 0xff01,
  /** The {@link Matter} at the arm's tip. */
  TOUCH: 0xff02,
  /** The race of what is touched, else FFFFh. */
  TOUCH_RACE: 0xff03,
  /** The id of the robot touched, or of the missile's or beam's robot, else FFFFh. */
  TOUCH_ID: 0xff04,
  /** That robot's `VPLA`, else 0. */
  TOUCH_VPLA: 0xff05,
  /** The sphere's left edge minus its own zone's; signed, the shorter way round. */
  X: 0xff06,
  /** The sphere's top edge minus its own zone's; signed. */
  Y: 0xff07,
  /** Missiles carried. */
  MISSILES: 0xff08,
  /** Health points left. */
  HEALTH: 0xff09,
  /** Bit n is set while the tool with id n is carried. */
  TOOLS: 0xff0a,
} as const;

/**
 * What a computer can make: the `OBJ_` numbers.
 *
 * @group Name addresses and numbers
 */
export const Item = {
  None: 0,
  /** The builder. */
  Build: 1,
  /** The jackhammer. */
  Hammer: 2,
  /** The paralysing ray. */
  Stun: 3,
  /** The missile launcher. */
  Launch: 4,
  Missile: 5,
  /** One stick of RAM. */
  Ram: 6,
  Robot: 7,
} as const;

/** One of the `OBJ_` numbers. */
export type Item = (typeof Item)[keyof typeof Item];

/**
 * What an arm can feel: the `MAT_` numbers.
 *
 * @group Name addresses and numbers
 */
export const Matter = {
  Empty: 0,
  BuildBeam: 1,
  StunBeam: 2,
  Building: 3,
  /** Only drawn, never sensed. */
  CameraRay: 4,
  Acid: 5,
  Missile: 6,
  Metal: 7,
  Adamantite: 8,
  Robot: 9,
  Computer: 10,
  Zone: 11,
} as const;

/** One of the `MAT_` numbers. */
export type Matter = (typeof Matter)[keyof typeof Matter];
