// Tests wait on conditions, never for a time.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';

export const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 60_000);

// Repeats `check` until it stops throwing.
export async function eventually(check) {
  for (const deadline = Date.now() + TIMEOUT_MS; ; await pause(30)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const becomes = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));
