import { engine } from '../../tsup.base.ts';

export default engine(['index', 'internal']);
