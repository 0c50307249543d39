// Messages, each shown by the control that it is about, and never over another.
import { element, find } from './dom.js';

const NOTICE_MS = { least: 3000, perLetter: 70 };

/**
 * Makes room for a message under a control.
 * @param {Element} control
 * @param {string} text
 */
export function showProblem(control, text) {
  const message = element('p', { className: 'message problem', role: 'alert' }, text);
  (control.closest('.field, .row, fieldset, section') ?? control).append(message);
  return message;
}

/** @type {HTMLElement | undefined} */
let notice;
/** @type {number | undefined} */
let expiry;

export function dismissNotice() {
  clearTimeout(expiry);
  notice?.remove();
  find('#announcer', HTMLElement).textContent = '';
}

/**
 * Shows a message for a few seconds, in place of the last such. A section whose controls answer in
 * this way keeps room for it, so that nothing moves under a finger.
 * @param {Element} control
 * @param {string} text
 * @param {'note' | 'problem'} [kind]
 */
export function notify(control, text, kind = 'note') {
  dismissNotice();
  // A screen reader hears only a region that was there before.
  notice = element('p', { className: `message ${kind}`, ariaHidden: 'true' }, text);
  find('#announcer', HTMLElement).textContent = text;
  const section = control.closest('section, details, fieldset:not(section *)');
  (section?.querySelector('.notices') ?? section ?? control).append(notice);
  if (section?.contains(document.activeElement) || control.matches(':hover')) notice.scrollIntoView({ block: 'nearest' });
  expiry = setTimeout(dismissNotice, NOTICE_MS.least + NOTICE_MS.perLetter * text.length);
}

addEventListener('input', dismissNotice, { capture: true });
addEventListener('popstate', dismissNotice);
