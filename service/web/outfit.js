// Follows the hat and the fitting room's state with a dressed sheet, while the room is in sight.
import { find } from './dom.js';
import { dressLocally } from './dress-local.js';
import { dressRemotely } from './dress-remote.js';
import { onPreview, shownPreview } from './hat.js';
import { loader } from './loader.js';
import { readHeader } from './png-read.js';
import { onRigs, rigs, scaleOf, sheetSizeOf, wornValues } from './rigs.js';
import { onRoom, room } from './room-state.js';
import { Refusal, askFile, urlOf } from './service.js';
import { onSettle, state } from './state.js';
import { takesUploads } from './watch.js';

/** @import { Values } from './address.js' */
/** @import { Outfit } from './dressing.js' */
/** @import { Rig } from './rigs.js' */
/** @import { Room, Sheet } from './room-state.js' */

const load = loader(find('#parade', HTMLElement));
const events = new EventTarget();

/** @type {Outfit | undefined} the last for this sheet */
export let outfit;
/** @type {Refusal | undefined} why that is not what was asked for */
export let refusal;
let shownKey = '';
let isNear = false;
/** @type {Sheet | undefined} */
let figure;

/** @param {() => void} listener */
export const onOutfit = (listener) => events.addEventListener('outfit', listener);

/** @param {AbortSignal} signal */
async function askFigure(signal) {
  const bytes = await askFile('playground/figure.png', signal);
  return { id: 0, name: 'figure.png', bytes, ...await readHeader(bytes) };
}

/** @type {(sheet: Sheet, rig: Rig) => Refusal} */
function misfit(sheet, rig) {
  const { w, h } = sheetSizeOf(rig);
  const better = rigs.find((other) => scaleOf(sheet, other));
  return new Refusal(`“${sheet.name}” is ${sheet.width}×${sheet.height} pixels, and ${rig.title} is for ${w}×${h}. `
    + (better ? `It has the size for ${better.title}.` : 'Choose another rig.'), 'rig');
}

/** @type {(wanted: Room & {number: number, look: Values}, rigName: string, signal: AbortSignal) => Promise<Outfit>} */
async function dress(wanted, rigName, signal) {
  const sheet = wanted.sheet ?? (figure ??= await askFigure(signal));
  const mayUpload = await takesUploads;
  const named = rigs.find((rig) => (rigName ? rig.name === rigName : !mayUpload && scaleOf(sheet, rig)));
  const order = { ...wanted, sheet, named, ...(!wanted.sheet && { descriptor: undefined, rigFile: undefined }) };
  if (rigName && !named) throw new Refusal(`There is no rig “${rigName}”. Pick another.`, 'rig');
  if (!mayUpload && !rigName && (order.rigFile || !named)) {
    const task = order.rigFile ? 'Using a rig’s file' : `No rig here is for ${sheet.width}×${sheet.height} pixels, and finding the heads`;
    throw new Refusal(`${task} needs a server that was started with --uploads. “tubeteika dress” does it without one.`);
  }
  if (named && wanted.sheet && !scaleOf(sheet, named)) throw misfit(sheet, named);
  return named && !(mayUpload && scaleOf(sheet, named) === 1) ? dressLocally(order, named, signal) : dressRemotely(order, signal);
}

function wantedNow() {
  const preview = shownPreview();
  const wanted = preview && { ...room, number: preview.hat.number, look: wornValues(preview.values) };
  return { wanted, key: urlOf(JSON.stringify([wanted, state.rig, rigs])) };
}

export const hasCaughtUp = () => shownKey === wantedNow().key;

function follow() {
  const { wanted, key } = wantedNow();
  if (!wanted || !isNear || !rigs.length) return;
  load(key, async (signal) => {
    try {
      const dressed = await dress(wanted, state.rig, signal);
      signal.throwIfAborted();
      outfit?.picture.close();
      [outfit, refusal] = [dressed, undefined];
    } catch (error) {
      if (signal.aborted || !(error instanceof Refusal)) throw error;
      [outfit, refusal] = [outfit?.order.sheet === (wanted.sheet ?? figure) ? outfit : undefined, error];
    }
    shownKey = key;
    events.dispatchEvent(new Event('outfit'));
  });
}

onPreview(follow);
onSettle(follow);
onRigs(follow);
onRoom(follow);
new IntersectionObserver((entries) => {
  isNear = Boolean(entries.at(-1)?.isIntersecting);
  follow();
}, { rootMargin: '300px' }).observe(find('#fitting', HTMLElement));
