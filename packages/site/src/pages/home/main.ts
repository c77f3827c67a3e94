import './home.css';
import { byId } from '../../shared/dom.ts';
import { playMatches } from './match.ts';
import { animate } from './motion.ts';
import { drawBackdrop, playBoa, playKafka, solveMazes } from './retro.ts';

drawBackdrop(byId('backdrop', HTMLCanvasElement));
animate('match', 33, playMatches(byId('match', HTMLCanvasElement)));
animate('maze', 50, solveMazes());
animate('kafka', 300, playKafka());
animate('boa', 90, playBoa());
