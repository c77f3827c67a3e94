import { library } from '../../tsup.base.ts';

// minifySyntax writes constants in place, which is smaller and faster, and keeps all names.
export default { ...library(['index', 'game', 'layouts']), minifySyntax: true };
