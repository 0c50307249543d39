// The built service, for the tests in JavaScript.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const fromTop = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const PROGRAM = process.env.TUBETEIKA_PROGRAM ?? fromTop('build/tubeteika');

// Starts it on a free port, and waits until it has said which.
export async function spawnService(flags) {
  const child = spawn(PROGRAM, ['serve', '--host', '127.0.0.1', '--port', '0', '--threads', '1', ...flags],
    { stdio: ['ignore', 'inherit', 'pipe'] });
  const origin = await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (chunk) => {
      log += chunk;
      const found = log.match(/(http:\/\/127\.0\.0\.1:\d+)\D/);
      if (found) resolve(found[1]);
    });
    child.on('error', reject).on('close', () => reject(new Error(`the service did not start: ${log}`)));
  });
  return { child, origin };
}
