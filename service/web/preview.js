// Follows the state with the hat on the stage. Its picture and all that is said of it change together.
import { find } from './dom.js';
import { fetchPreview, publish, shownPreview, wantedUrl } from './hat.js';
import { loader } from './loader.js';
import { notify } from './messages.js';
import { fetchSprites, putOnStage } from './stage.js';
import { amend, lastControl, onSettle } from './state.js';

/** @import { Preview } from './hat.js' */

/** How long a value may be wrong while it is typed, as 1 is on the way to 18. */
const TYPING_MS = 2000;

const load = loader(find('#showcase', HTMLElement));
/** @type {EventTarget | null} the field being typed in, until it is left or confirmed */
let typedIn = null;
/** @type {{url: string, show: () => void, timer: number} | undefined} a preview with a new mistake, held meanwhile */
let heldBack;
let isPressing = false;

function release() {
  const { url, show, timer } = heldBack ?? {};
  heldBack = undefined;
  clearTimeout(timer);
  if (url === wantedUrl()) show?.();
}

/**
 * Lowers by a step corners that a slider, their own or a size's, has taken past what the cap can have.
 * @param {Preview} preview
 * @returns {boolean} whether it did
 */
function lowerCorners({ mistakes }) {
  const { step, min, max } = find('#corners-slider', HTMLInputElement);
  const corners = Number(mistakes.find(({ key }) => key === 'corners')?.value);
  const isInRange = corners > Number(min) && corners <= Number(max);
  if (!isInRange || !lastControl()?.matches('#corners-slider, #width-slider, #depth-slider')) return false;
  amend({ corners: String(corners - Number(step)) });
  notify(find('#showcase', HTMLElement), 'A cap of this size cannot have squarer corners.');
  return true;
}

addEventListener('input', ({ target }) => {
  typedIn = target instanceof HTMLInputElement && target.type === 'text' ? target : null;
}, { capture: true });
// A message takes room, and would move what is being pressed.
addEventListener('pointerdown', () => { isPressing = true; });
for (const type of ['change', 'focusout', 'popstate', 'click', 'pointercancel']) {
  addEventListener(type, ({ target }) => {
    isPressing &&= ['change', 'focusout'].includes(type);
    if (isPressing || (type === 'click' && target === typedIn)) return;
    typedIn = null;
    release();
  });
}

onSettle(() => {
  const url = wantedUrl();
  load(url, async (signal) => {
    const preview = await fetchPreview(String(shownPreview()?.hat.number ?? 42), signal);
    if (url === wantedUrl() && lowerCorners(preview)) return;
    const staged = await fetchSprites(preview, signal);
    const show = () => {
      putOnStage(staged);
      publish(preview);
    };
    const known = shownPreview()?.mistakes ?? [];
    const isNew = preview.mistakes.some(({ key }) => !known.some((mistake) => mistake.key === key));
    clearTimeout(heldBack?.timer);
    heldBack = typedIn && isNew ? { url, show, timer: setTimeout(release, TYPING_MS) } : undefined;
    if (!heldBack) show();
  });
});
