// How the service was started. Under `serve --watch`, redraws when a style or rig is saved, and
// shows a mistake in the file.
import { find } from './dom.js';
import { Refusal, askJson, forgetAnswers, pause } from './service.js';
import { refresh } from './state.js';

/** @typedef {{watching?: boolean, uploads?: boolean, revision?: number, error?: string | null}} Status */

const POLL_MS = 500;

/** @returns {Promise<Status>} */
const askStatus = () => askJson('watch.json').catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  return {}; // a proxy may keep this route to itself
});

const firstStatus = askStatus();

export const takesUploads = firstStatus.then(({ uploads }) => Boolean(uploads));

async function watch() {
  const banner = find('#file-mistake', HTMLElement);
  for (let seen = await firstStatus, status = seen; ; status = await askStatus()) {
    if (banner.textContent !== (status.error ?? '')) banner.textContent = status.error ?? '';
    if (status.revision !== seen.revision) {
      seen = status;
      forgetAnswers();
      refresh();
    }
    if (!status.watching) return;
    await pause(POLL_MS);
  }
}

watch();
