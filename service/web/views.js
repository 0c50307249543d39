// The row of views.
import { element, find } from './dom.js';
import { onPreview } from './hat.js';
import { loader } from './loader.js';
import { askImage } from './service.js';
import { onChange, state } from './state.js';
import { radioTile, showFrame, stripUrl } from './tiles.js';

/** @import { Hat } from './hat.js' */

const DIRECTIONS = ['front', 'front-right', 'right', 'back-right', 'back', 'back-left', 'left', 'front-left'];
const VIEWS = [...DIRECTIONS, 'top'];

/** @param {Hat} hat */
export const nearestView = ({ view, yaw }) => (view === 'top' ? view : DIRECTIONS[Math.round(yaw / 45) % 8]);

const row = find('#view', HTMLElement);
const load = loader(row);
const tiles = VIEWS.map((view, eighth) => {
  if (view === 'top') return radioTile('view', view, element('span', {}, view));
  const arrow = element('span', { className: 'arrow' }, '↓');
  arrow.style.rotate = `${-45 * eighth}deg`;
  return radioTile('view', view, arrow);
});
row.append(...tiles.map(({ label }) => label));

onChange(() => {
  const view = state.view || DIRECTIONS.at(Number(state.yaw) % 45 ? DIRECTIONS.length : Number(state.yaw) / 45 % 8);
  for (const { radio } of tiles) radio.checked = radio.value === view;
});
onPreview((preview) => {
  const url = stripUrl(preview, [preview.hat.number], VIEWS);
  load(url, async (signal) => {
    const strip = await askImage(url, signal);
    tiles.forEach(({ sprite }, index) => showFrame(sprite, strip, index));
  });
});
