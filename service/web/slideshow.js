// Random seeds: one on request, or one after another. A whole slideshow is one step for Back.
import { all, find, onClick, setAvailable } from './dom.js';
import { onPreview } from './hat.js';
import { LAST_NUMBER } from './parameters.js';
import { amend, onChange, seed, state, update } from './state.js';

const USUAL_SECONDS = 3;
const LONGEST_SECONDS = 86_400;

const randomSeed = () => String(Math.floor(Math.random() * (LAST_NUMBER + 1)));

const control = find('#slideshow', HTMLElement);
const wayBack = find('#return', HTMLButtonElement);
const stepBack = find('#last-slide', HTMLElement);

/** @type {number | undefined} */
let timer;
/** @type {{seed: string, before: string} | undefined} a slide that has been asked for and has not appeared */
let pendingSlide;
/** @type {Map<string, string>} each slide that has been asked for, and the seed before it */
const slides = new Map();

function nextSlide() {
  if (!slides.has(state.seed)) Object.assign(wayBack, { value: seed(), textContent: `Back to ${seed()}` });
  pendingSlide = { seed: randomSeed(), before: seed() };
  slides.set(pendingSlide.seed, pendingSlide.before);
  update({ seed: pendingSlide.seed }, control);
}

/** Gives the hat on the stage a whole interval from now. */
function restartTimer() {
  clearTimeout(timer);
  const seconds = Math.min(Math.max(Number(state.every) || USUAL_SECONDS, 1), LONGEST_SECONDS);
  if (state.slideshow && !pendingSlide && !document.hidden) timer = setTimeout(nextSlide, 1000 * seconds);
}

onChange(() => {
  if (pendingSlide?.seed !== state.seed) pendingSlide = undefined;
  // Stopping keeps the hat that the user sees, not the one on its way.
  if (pendingSlide && !state.slideshow) queueMicrotask(() => pendingSlide && amend({ seed: pendingSlide.before }));
  stepBack.hidden = wayBack.hidden = slides.size === 0;
  setAvailable(stepBack, slides.has(state.seed));
  restartTimer();
});
onPreview((preview) => {
  if (preview.seed === pendingSlide?.seed) pendingSlide = undefined;
  restartTimer();
});

// A press lasts long enough for the slide to change before it becomes a click.
for (const type of ['pointerdown', 'keydown']) control.addEventListener(type, restartTimer);
for (const box of all('[name=seed]', HTMLElement)) box.addEventListener('focus', () => state.slideshow && update({ slideshow: '' }));
document.addEventListener('visibilitychange', restartTimer);
onClick('#return', () => update({ seed: wayBack.value, slideshow: '' }));
onClick('#last-slide', () => update({ seed: slides.get(pendingSlide?.before ?? state.seed) ?? wayBack.value, slideshow: '' }));
onClick('.random', () => update({ seed: randomSeed() }));
