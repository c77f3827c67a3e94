import { core } from '../../tsup.base.ts';

export default core(['index']);
