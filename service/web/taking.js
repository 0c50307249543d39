// Nothing is copied or saved but the hat that the page shows, as the controls describe it.
import { currentMistakes, shownPreview, wantedUrl } from './hat.js';
import { notify } from './messages.js';
import { pause } from './service.js';
import { state, update } from './state.js';
import { explain } from './wording.js';

/** @import { Preview } from './hat.js' */

/** A browser lends its clipboard for only a few seconds after a click. */
const WAIT = { pauses: 30, milliseconds: 50 };

/**
 * Stops the slideshow, and waits a moment for a hat that is on its way.
 * @param {Element} button where it says why not
 * @param {string} outcome such as "Not saved."
 * @param {() => boolean} [hasCaughtUp] whether whatever else is taken shows that hat yet
 * @returns {Promise<Preview | undefined>} the hat, if it may be taken
 */
export async function hatToTake(button, outcome, hasCaughtUp = () => true) {
  const isShown = () => shownPreview()?.url === wantedUrl() && hasCaughtUp();
  if (state.slideshow) update({ slideshow: '' });
  for (let count = 0; count < WAIT.pauses && !isShown(); count++) await pause(WAIT.milliseconds);
  const [mistake] = currentMistakes();
  if (isShown() && !mistake) return shownPreview();
  notify(button, `${outcome} ${mistake ? explain(mistake) : 'The new hat is still on its way.'}`, 'problem');
  return undefined;
}
