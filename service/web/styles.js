// The styles on offer, each shown on the current number.
import { choose, element, find } from './dom.js';
import { onPreview, shownPreview } from './hat.js';
import { loader } from './loader.js';
import { notify } from './messages.js';
import { defaultOf } from './parameters.js';
import { chosenOdds, isPool, offerOdds } from './pool.js';
import { askImage, askJson, urlOf } from './service.js';
import { onChange, onSettle, state } from './state.js';
import { TILE_SIDE, radioTile, showFrame } from './tiles.js';

const list = find('#style', HTMLElement);
const menu = find('#worn-style', HTMLSelectElement);
const [loadList, loadPictures] = [loader(list), loader(list)];

/** @type {{name: string, title: string, description: string}[]} */
let styles = [];
/** @type {ReturnType<typeof radioTile>[]} */
let tiles = [];

function showChoice() {
  const style = state.style || defaultOf('style');
  for (const { radio, label } of tiles) {
    radio.checked = radio.value === style;
    label.classList.toggle('pooled', isPool(style) && chosenOdds().has(radio.value));
  }
  choose(menu, style === defaultOf('style') ? '' : style, menu.dataset.unlisted);
}

/** @param {Event} event a pick of a style, which may be taken for a way to keep the hat that the number picked */
function warnOfOtherHat({ target }) {
  const { hat, values } = shownPreview() ?? {};
  if (!(target instanceof HTMLInputElement) || !hat || !values || ['any', hat.style].includes(target.value)) return;
  if (values.style !== 'any' && !isPool(values.style)) return;
  notify(list, `The number alone, under “${values.style}”, gives another hat. To keep this one, keep style=${target.value} with it.`);
}

function showHat() {
  const hat = shownPreview()?.hat;
  if (!hat) return;
  const style = styles.find(({ name }) => name === hat.style);
  find('#about', HTMLElement).textContent = style ? `${style.title}. ${style.description}` : '';

  const urls = tiles.map(({ radio }) => urlOf(`hat/${hat.number}.png`, {
    style: radio.value, generator: hat.generator, tilt: 20, canvas: TILE_SIDE, anchor: 'center',
  }));
  loadPictures(urls.join(), async (signal) => {
    await Promise.all(tiles.map(async ({ sprite }, index) => showFrame(sprite, await askImage(urls[index], signal), 0)));
  });
}

list.addEventListener('input', warnOfOtherHat);
onChange(showChoice);
onPreview(showHat);
onSettle(() => {
  const url = urlOf('styles.json');
  loadList(url, async (signal) => {
    ({ styles } = await askJson(url, signal));
    const names = ['any', ...styles.map(({ name }) => name)];
    if (names.join() !== tiles.map(({ radio }) => radio.value).join()) {
      tiles = names.map((name) => radioTile('style', name, element('span', {}, name)));
      list.replaceChildren(...tiles.map(({ label }) => label));
      offerOdds(names.slice(1));
      menu.replaceChildren(...names.map((name) => element('option', { value: name === defaultOf('style') ? '' : name }, name)));
    }
    showChoice();
    showHat();
  });
});
