// The playground. A control updates the state (state.js); preview.js asks the service about it and
// publishes the answer (hat.js). Each module below follows one or both, and owns a part of the page.
import './palette.js';
import './controls.js';
import './mistakes.js';
import './caption.js';
import './views.js';
import './styles.js';
import './slideshow.js';
import './exports.js';
import './grid.js';
import './traits.js';
import './filters.js';
import './fitting.js';
import './keyboard.js';
import './preview.js';
import './watch.js';
import { find } from './dom.js';

find('#loading', HTMLElement).remove();
find('main', HTMLElement).inert = false;
