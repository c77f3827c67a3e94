export { runJob as default } from './tournament/job.ts';
