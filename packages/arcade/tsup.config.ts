import { commands } from '../../tsup.base.ts';

export default commands(['kafka', 'boa', 'kafka-maze']);
