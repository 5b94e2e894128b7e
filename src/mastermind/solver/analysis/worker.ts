// The entry of a worker thread. It rebuilds the board from plain data and does the jobs it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { type Task, runAtOnce } from '../../../core/task.js';
import { CodeList } from '../code-list.js';
import { tunedScorer } from '../kernel/tuned-scorer.js';
import { Space } from '../space.js';
import { Jobs } from './jobs.js';
import type { WorkerJob, WorkerSetup } from './pool.js';

const { board, bytes, narrowing } = workerData as WorkerSetup;
const codes = new CodeList(board.pegs, bytes);
const jobs = new Jobs(new Space(board, codes, tunedScorer(board, codes)!), narrowing);

parentPort?.on('message', (request: WorkerJob) => {
  const task: Task<unknown> = 'cost' in request ? jobs.cost(request.cost) : jobs.plan(request.plan);
  parentPort?.postMessage(runAtOnce(task));
});
parentPort?.postMessage('ready');
