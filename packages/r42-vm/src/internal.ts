// For @bw/server-core and @bw/debugger alone: outside semver and the API reference.
export { bankWord, readPhysical, writePhysical } from './bus.ts';
export { cpuFromStore } from './cpu.ts';
export { execute, isStuck } from './interpreter.ts';
export {
  changeSticks,
  type Devices,
  LONGEST_INSTRUCTION,
  type Machine,
  openMachine,
  openProcessor,
  type Processor,
  sealProcessor,
  shownStick,
} from './machine.ts';
export { isWord } from './memory.ts';
export {
  BLANK_PAGE,
  type Page,
  packPage,
  packWords,
  rebuildList,
  unpackPage,
  usedWords,
} from './pages.ts';
export { blankStore, isPageTable, type ProcessorStore, storedWord } from './store.ts';
