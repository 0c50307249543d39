// What is said of the hat on the stage: its name, number and size.
import { find } from './dom.js';
import { onPreview } from './hat.js';

onPreview(({ hat }) => {
  const { width, depth, height } = hat.shape;
  document.title = `${hat.seed} · tubeteika`;
  find('#name', HTMLElement).textContent = hat.name;
  find('#facts', HTMLElement).textContent = `hat ${hat.number} · ${hat.style} · ${width}×${depth}×${height}`;
});
