// hashes.js [--check] PAGE
// Writes the hashes of the page's inline script and style into its Content-Security-Policy.
// With --check, changes nothing and fails if they are stale.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

const file = process.argv.at(-1);
const page = readFileSync(file, 'utf8');

const fresh = page.replace(/(script|style)-src 'sha256-[^']*'/g, (_, tag) => {
  const [, text] = page.match(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 's'));
  // Browsers hash the text after making its line ends LF.
  const hash = createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('base64');
  return `${tag}-src 'sha256-${hash}'`;
});

if (!process.argv.includes('--check')) {
  writeFileSync(file, fresh);
} else if (fresh !== page) {
  console.error(`${file}: its Content-Security-Policy is stale; run \`make playground-hashes\``);
  process.exit(1);
}
