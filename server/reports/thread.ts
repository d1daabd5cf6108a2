/** The thread that `Reporter` starts for one large report. */
import { parentPort, workerData } from 'node:worker_threads';
import { make, type Job } from './make.js';

parentPort?.postMessage(await make(workerData as Job));
