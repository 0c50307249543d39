// Taking the hat away: its address, and its files. They are those of the hat on the stage.
import { pick } from './address.js';
import { all, element, find, onClick } from './dom.js';
import { fileName, pointedAt, save } from './files.js';
import { lookOf, onPreview, shownPreview } from './hat.js';
import { loader } from './loader.js';
import { notify } from './messages.js';
import { parameterNamed, parametersOf } from './parameters.js';
import { onRigs, rigs, wornValues } from './rigs.js';
import { Refusal, askFile, askImage, urlOf } from './service.js';
import { onChange, state } from './state.js';
import { hatToTake } from './taking.js';
import { showPicture } from './tiles.js';
import { inPath, withQuery } from './url.js';
import { explainUnsaved } from './wording.js';

/** @import { Values } from './address.js' */
/** @import { Preview } from './hat.js' */
/** @import { Query } from './url.js' */
/** @typedef {{path: string, query: Query, name: string, remark?: string}} Offer */

const AVATAR_KEYS = parametersOf('/avatar/{seed}.png').map(({ name }) => name);

const sheetRig = () => state.rig || rigs[0]?.name;

/** @param {Values} values */
function avatarValues(values) {
  const { style, generator } = wornValues(values);
  return { ...pick(values, AVATAR_KEYS.filter((key) => key !== 'tilt')), style, generator };
}

/**
 * @param {Preview} preview
 * @returns {Record<string, Offer>} by the id of its link
 */
function filesOnOffer({ seed, values }) {
  const scale = state.scaled ? values.scale : ''; // an engine enlarges for itself
  const rig = sheetRig();
  const atlas = { seed, views: 8, ...lookOf(values), ...pick(values, ['canvas', 'anchor', 'size', 'background']), scale };
  const sheet = { rig, ...wornValues(values), map: values.map, scale };
  const isClear = ['', ...parameterNamed('background')?.words ?? [], 'none'].includes(values.background.toLowerCase());
  const remark = isClear && values.shadow ? 'Saved without the shadow, for a GIF has no half-clear pixels. A Background keeps it.' : '';
  /** @type {(path: string, query: Query, ending: string) => Offer} */
  const file = (path, query, ending) => ({ path, query, name: fileName(seed, ending) });
  const name = inPath(seed);
  return {
    png: file(`hat/${name}.png`, values, '.png'),
    svg: file(`hat/${name}.svg`, values, '.svg'),
    gif: { ...file(`hat/${name}.gif`, { ...values, shadow: remark ? '' : values.shadow }, '.gif'), remark },
    avatar: file(`avatar/${name}.png`, avatarValues(values), '-avatar.png'),
    'atlas-png': file('atlas.png', atlas, '-atlas.png'),
    'atlas-json': file('atlas.json', atlas, '-atlas.json'),
    'sheet-png': file(`sheet/${name}.png`, sheet, `-${rig}.png`),
    'sheet-json': file(`sheet/${name}.json`, sheet, `-${rig}.json`),
  };
}

/**
 * @param {Preview} preview
 * @returns {Record<string, string>} what each button copies
 */
function linesOnOffer(preview) {
  const { png, avatar } = filesOnOffer(preview);
  const [url, avatarUrl] = [png, avatar].map(({ path, query }) => element('a', { href: withQuery(path, query) }).href);
  return { url, curl: `curl -f -o ${png.name} '${url.replaceAll("'", '%27')}'`, avatar: avatarUrl };
}

function showExports() {
  const preview = shownPreview();
  if (!preview) return;
  for (const [id, { path, query, name }] of Object.entries(filesOnOffer(preview))) {
    Object.assign(find(`#${id}`, HTMLAnchorElement), { href: withQuery(path, query), download: name });
  }
  find('#sheet-png', HTMLElement).title = `A layer to lay over a character sheet, for the rig “${sheetRig()}”`;
  const field = find('#url', HTMLInputElement);
  field.value = preview.mistakes.length ? '' : linesOnOffer(preview).url;
  field.scrollLeft = field.scrollWidth; // the end is what changes
}

/** @param {HTMLElement} button */
async function copy(button) {
  const preview = await hatToTake(button, 'Not copied.');
  if (!preview) return;
  const line = linesOnOffer(preview)[button.dataset.copy ?? ''];
  try {
    await navigator.clipboard.writeText(line);
    notify(button, 'Copied.');
  } catch {
    // Browsers lend the clipboard only to localhost and HTTPS.
    const field = Object.assign(find('#url', HTMLInputElement), { value: line });
    field.focus();
    notify(field, 'Selected: copy it with Ctrl+C or a long press.');
  }
}

/** @param {HTMLElement} link which the page follows itself, to retry it and to say why it is refused */
async function download(link) {
  if (link.ariaBusy) return;
  link.ariaBusy = 'true';
  try {
    const preview = await hatToTake(link, 'Not saved.');
    if (!preview) return;
    const { path, query, name, remark } = filesOnOffer(preview)[link.id];
    const file = await askFile(urlOf(path, query));
    save(name.endsWith('.json') ? await pointedAt(file, name.replace(/json$/, 'png')) : file, name);
    if (remark) notify(link, remark);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(link, `Not saved. ${explainUnsaved(error)}`, 'problem');
  } finally {
    link.ariaBusy = null;
  }
}

/** @type {(selector: string, route: string, queryOf: (values: Values) => Query) => void} */
function keepThumbnail(selector, route, queryOf) {
  const canvas = find(selector, HTMLCanvasElement);
  const load = loader(canvas);
  onPreview(({ hat, values, mistakes }) => {
    canvas.classList.toggle('mistaken', mistakes.length > 0);
    const url = urlOf(`${route}/${hat.number}.png`, queryOf(values));
    load(url, async (signal) => showPicture(canvas, await askImage(url, signal)));
  });
}

keepThumbnail('#file', 'hat', (values) => ({ ...values, scale: '' }));
keepThumbnail('#portrait', 'avatar', (values) => ({ ...avatarValues(values), size: '', map: '' }));
onChange(showExports);
onRigs(showExports);
onPreview(showExports);
onClick('[data-copy]', copy);
onClick('#export a', download);
for (const field of all('#url', HTMLInputElement)) {
  field.addEventListener('focus', () => field.select());
  field.addEventListener('blur', showExports);
}
