export { kindOf, MAX_FILE_BYTES } from '@private/shell/game-files';
