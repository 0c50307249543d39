// The grid of other numbers, a page at a time. Nothing here scrolls the page under a finger.
import { element, find, onClick, setAvailable } from './dom.js';
import { onPreview, shownPreview } from './hat.js';
import { keepOneTabStop } from './keyboard.js';
import { loader } from './loader.js';
import { PAGE_SIZE, findPage, pageStart, plainPage } from './pages.js';
import { Refusal, askImage, urlOf } from './service.js';
import { onSettle, state, update } from './state.js';
import { emptySprite, showFrame, stripUrl } from './tiles.js';
import { nearestView } from './views.js';

/** @import { Page } from './pages.js' */

const grid = find('#grid', HTMLElement);
const [loadPage, loadPictures] = [loader(grid), loader(grid)];
const tiles = Array.from({ length: PAGE_SIZE }, () => {
  const [sprite, caption] = [emptySprite(), element('span')];
  return { sprite, caption, button: element('button', { className: 'choice vacant' }, sprite, caption) };
});
grid.append(...tiles.map(({ button }) => button));

/** @type {Page | undefined} the wanted page, once it is known */
let page;

function markCurrent() {
  const number = String(shownPreview()?.hat.number);
  for (const { button } of tiles) button.ariaCurrent = button.value === number ? 'true' : null;
  keepOneTabStop(grid);
}

function showPage() {
  const preview = shownPreview();
  setAvailable(find('#earlier', HTMLElement), page?.previous !== undefined);
  setAvailable(find('#later', HTMLElement), page?.next !== undefined);
  if (!page || !preview) return;
  const { numbers, remark, isRefused } = page;
  const url = stripUrl(preview, numbers, [nearestView(preview.hat)]);
  // Numbers change only with their pictures, so that a tile always gives the hat that it shows.
  loadPictures(url + remark, async (signal) => {
    const strip = numbers.length ? await askImage(url, signal) : undefined;
    tiles.forEach(({ sprite, caption, button }, index) => {
      button.classList.toggle('vacant', index >= numbers.length);
      button.value = caption.textContent = String(numbers[index] ?? '');
      if (strip) showFrame(sprite, strip, index);
    });
    Object.assign(find('#remark', HTMLElement), { textContent: remark, className: isRefused ? 'banner' : '' });
    markCurrent();
  });
}

function followState() {
  const search = { style: shownPreview()?.values.style, traits: state.traits };
  if (search.traits && !shownPreview()) return;
  loadPage(urlOf('', { ...(search.traits && search), from: pageStart() }), async (signal) => {
    page = search.traits ? undefined : plainPage();
    showPage();
    try {
      page ??= await findPage(search, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      page = { numbers: [], remark: error.message, isRefused: true };
    }
    showPage();
  });
}

onSettle(followState);
onPreview(() => {
  followState();
  showPage();
  markCurrent();
});
onClick('#grid button', (button) => update({ seed: button.getAttribute('value') ?? '', slideshow: '' }));
onClick('#earlier', () => update({ from: String(page?.previous || '') }));
onClick('#later', () => update({ from: String(page?.next) }));
