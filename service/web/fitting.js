// The fitting room, which is the face of `tubeteika dress`: what it says of a sheet, and saving its files.
// intake.js and the controls change room-state.js, outfit.js dresses the sheet, and the rest show it.
import './intake.js';
import './room-options.js';
import './parade.js';
import './bench.js';
import { LATEST_GENERATOR } from './address.js';
import { all, find, onClick, setAvailable } from './dom.js';
import { fileName, pointedAt, save, stemOf } from './files.js';
import { currentMistakes, onPreview } from './hat.js';
import { dismissNotice, notify } from './messages.js';
import { hasCaughtUp, onOutfit, outfit, refusal } from './outfit.js';
import { onRoom, room } from './room-state.js';
import { Refusal } from './service.js';
import { onChange, state, update } from './state.js';
import { hatToTake } from './taking.js';
import { takesUploads } from './watch.js';
import { explain } from './wording.js';

const section = find('#fitting', HTMLElement);

/**
 * None is the sheet's own name, or its descriptor's.
 * @param {string} sheet
 * @param {string} seed
 * @returns {Record<string, string>}
 */
function namesOfFiles(sheet, seed) {
  const stem = `${stemOf(sheet)}-${fileName(seed, '')}`;
  const rig = `${stemOf(sheet)}-rig.json`; // which serves for any seed
  return { dressed: `${stem}.png`, layer: `${stem}-layer.png`, mask: `${stem}-mask.png`, descriptor: `${stem}.json`, rig };
}

/** @param {HTMLElement} button */
async function saveFile(button) {
  if (button.ariaBusy) return;
  const kind = button.dataset.save ?? '';
  button.ariaBusy = 'true';
  try {
    const preview = await hatToTake(button, 'Not saved.', hasCaughtUp);
    if (preview && refusal) throw refusal;
    const makeFile = outfit?.files[kind];
    if (!preview || !outfit || !makeFile) return;
    const names = namesOfFiles(outfit.order.sheet.name, preview.seed);
    const file = await makeFile();
    save(kind === 'descriptor' ? await pointedAt(file, names.dressed) : file, names[kind]);
    const needsDescriptor = kind === 'dressed' && outfit.files.descriptor;
    notify(button, `Saved as ${names[kind]}.${needsDescriptor ? ' Its frames may have moved, so save its descriptor too.' : ''}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(button, `Not saved. ${error.message}`, 'problem');
  } finally {
    button.ariaBusy = null;
  }
}

/** The hat's own fields, and their messages, are far above. */
function showMistake() {
  const [mistake] = currentMistakes();
  find('#worn-mistake', HTMLElement).textContent = mistake ? explain(mistake) : '';
  section.classList.toggle('mistaken', Boolean(mistake));
}

onChange(showMistake);
onPreview(showMistake);
onRoom(() => {
  dismissNotice(); // which lies over the report
  const names = [room.sheet, room.descriptor].flatMap((file) => file?.name ?? []);
  find('#character-name', HTMLElement).textContent = room.sheet ? names.join(' + ') : 'or drop or paste it';
  find('#figure', HTMLElement).hidden = !room.sheet;
});
onOutfit(() => {
  const { found, report, order, files = {}, frames = [] } = outfit ?? {};
  const rig = order?.named ? `The rig is ${order.named.title}, whose caps cannot be moved here.` : '';
  const told = [order?.sheet.id === 0 && 'Our own figure stands in until you bring yours.', rig, found].filter(Boolean).join(' ');
  // Both name the bare frames, and only the report keeps up with corrections.
  const isBrief = frames.some(({ doubt }) => doubt) || Object.values(order?.corrections ?? {}).some(({ doubt }) => doubt === false);
  Object.assign(find('#found', HTMLElement), { textContent: told, title: told, className: isBrief ? 'brief' : '' });
  find('#dressed', HTMLElement).textContent = report ?? '';
  find('#catwalk', HTMLElement).style.backgroundColor = outfit?.backdrop ?? '';
  section.classList.toggle('correctable', frames.some(({ seat }) => seat));
  section.classList.toggle('refused', Boolean(refusal));
  for (const button of all('[data-save]', HTMLElement)) {
    const kind = button.dataset.save ?? '';
    setAvailable(button, Boolean(files[kind]));
    button.hidden = !files[kind] && ['rig', 'descriptor'].includes(kind);
  }
});
onChange(() => {
  find('#dated', HTMLElement).hidden = state.generator === LATEST_GENERATOR;
});
onClick('#latest', () => {
  update({ generator: LATEST_GENERATOR });
  section.focus({ preventScroll: true });
});
onClick('[data-save]', saveFile);
takesUploads.then((mayUpload) => {
  find(mayUpload ? '#sent' : '#unsent', HTMLElement).hidden = false;
});
