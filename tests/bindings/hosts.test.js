// The npm tarball in each kind of host, with no settings of its own. Each gives the answers to a few cases.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { build as esbuild } from 'esbuild';
import webpack from 'webpack';
import { fromTop, serveFiles, startChromium } from '../clients/support.js';
import { Folder } from './folder.js';
import { assertDigests, readCases } from './support.js';

const STRICT = { 'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const tool = (path) => fromTop(`tests/node_modules/${path}`);

const cases = readCases().filter(({ call }, i) => !call || i % 100 === 0).filter(({ subject }) => subject.length < 60 && !/scale=32|\.\./.test(subject));
const project = new Folder('tests/bindings/replay/replay.js');
await project.installPackage();
project.write('answers.js', `import { load } from 'tubeteika';
  import { replay } from './replay.js';
  export const answers = async () => (await replay(await load(), ${JSON.stringify(cases)})).answers;`);
project.write('print.js', "import { answers } from './answers.js'; answers().then((all) => console.log(JSON.stringify(all)));");
project.write('show.js', "import { answers } from './answers.js'; answers().then((all) => { document.title = JSON.stringify(all); });");
project.write('index.html', '<!doctype html><script type="module" src="./show.js"></script>');

const assertAnswers = (answers) => assertDigests(answers, ({ answer }) => answer, cases);
const assertPrints = (folder, command) => assertAnswers(JSON.parse(folder.run(command)));

// Starts a server in the project, and asks it for `path`. `pattern` finds its port in what it prints.
async function assertServes(test, [program, ...words], pattern, path) {
  const child = spawn(program, words, { cwd: project.path, env: project.environment, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'exit');
  test.after(() => {
    child.kill('SIGKILL');
    return closed;
  });
  for await (const line of createInterface(child.stdout)) {
    const [, port] = line.match(pattern) ?? [];
    if (port) return assertAnswers(await (await fetch(`http://127.0.0.1:${port}${path}`)).json());
  }
  return assert.fail(`${program} did not start`);
}

describe('on a server', () => {
  it('works through require, and under Jest with jsdom', async () => {
    await esbuild({ entryPoints: [project.at('answers.js')], bundle: true, format: 'cjs', external: ['tubeteika'], outfile: project.at('answers.cjs') });
    assertPrints(project, 'node -e "require(\'./answers.cjs\').answers().then((all) => console.log(JSON.stringify(all)))"');
    // The library must do without what jsdom lacks; only the replay's digests get it.
    project.write('hat.test.cjs', `const { load } = require('tubeteika');
      test('answers', async () => {
        const hats = await load();
        hats.addStyle('copy', require('fs').readFileSync('${fromTop('docs/examples/apricot.json')}'));
        expect(hats.describeHat('Зарина', { style: 'copy' }).seed).toBe('Зарина');
        Object.defineProperty(globalThis, 'crypto', { value: require('crypto').webcrypto });
        globalThis.TextEncoder = require('util').TextEncoder;
        require('fs').writeFileSync('jest.json', JSON.stringify(await require('./answers.cjs').answers()));
      });`);
    assertPrints(project, `'${tool('.bin/jest')}' --env '${tool('jest-environment-jsdom')}' --cacheDirectory .jest --transform '{}' hat.test.cjs >&2; cat jest.json`);
  });

  for (const format of ['esm', 'cjs']) {
    it(`works in an ${format} bundle of esbuild that is moved elsewhere`, async () => {
      const elsewhere = new Folder();
      const name = format === 'esm' ? 'game.mjs' : 'game.cjs';
      await esbuild({ entryPoints: [project.at('print.js')], bundle: true, platform: 'node', format, outfile: elsewhere.at(name) });
      assertPrints(elsewhere, `node ${name}`);
    });
  }

  // Bundled as Wrangler bundles: with these conditions, and with WebAssembly as a module of its own.
  it('works in workerd', async (test) => {
    project.write('worker.js', "import { answers } from './answers.js'; export default { fetch: async () => Response.json(await answers()) };");
    await esbuild({
      entryPoints: [project.at('worker.js')], bundle: true, format: 'esm', conditions: ['workerd', 'worker', 'browser'],
      loader: { '.wasm': 'copy' }, assetNames: '[name]', outdir: project.at('worker'),
    });
    project.write('worker/config.capnp', `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (compatibilityDate = "2025-01-01", modules = [
          (name = "worker.js", esModule = embed "worker.js"), (name = "tubeteika.wasm", wasm = embed "tubeteika.wasm")]))],
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`);
    const { default: workerd } = await import('workerd');
    await assertServes(test, [workerd.default, 'serve', '--control-fd=1', 'worker/config.capnp'], /"port":(\d+)/, '/');
  });

  it('works in a route of Next.js', async (test) => {
    project.write('app/hats/route.js', `import { answers } from '../../answers.js';
      export const dynamic = 'force-dynamic';
      export const GET = async () => Response.json(await answers());`);
    // Next.js looks for its packages only inside the project, and follows no link out of it.
    const packages = JSON.parse(project.run(`cd '${fromTop('tests')}'; npm query '#next, #next *'`)).map(({ location }) => location);
    project.run(`top=$PWD; cd '${fromTop('tests')}'; cp -a --reflink=auto --parents ${packages.join(' ')} "$top"`);
    Object.assign(project.environment, { NEXT_TELEMETRY_DISABLED: '1' });
    const next = 'node_modules/next/dist/bin/next';
    project.run(`node ${next} build`);
    await assertServes(test, ['node', next, 'start', '--hostname', '127.0.0.1', '--port', '0'], /127\.0\.0\.1:(\d+)/, '/hats');
  });
});

describe('in Chromium', () => {
  let browser;
  before(async () => { browser = await startChromium(); });
  after(() => browser.close());

  async function assertShows(url) {
    const page = await browser.newPage();
    const failure = new Promise((_, reject) => { page.on('pageerror', reject); });
    await page.goto(url);
    await Promise.race([failure, page.waitForSelector('title', { state: 'attached', timeout: 120_000 })]);
    assertAnswers(JSON.parse(await page.title()));
  }

  // From a subfolder, under a strict Content-Security-Policy.
  async function assertSiteShows(test, folder) {
    const site = await serveFiles(project.path, STRICT);
    test.after(site.stop);
    await assertShows(`${site.origin}/${folder}/index.html`);
  }

  for (const name of ['vite', 'vite6']) {
    const settings = { root: project.path, cacheDir: project.at(`node_modules/.${name}`), logLevel: 'error' };

    it(`works under the development server of ${name}`, async (test) => {
      const server = await (await import(name)).createServer({ ...settings, server: { host: '127.0.0.1', port: 0, watch: null } });
      test.after(() => server.close());
      await assertShows((await server.listen()).resolvedUrls.local[0]);
    });

    it(`works once built by ${name}`, async (test) => {
      project.run(`NODE_ENV=production node '${tool(`${name}/bin/vite.js`)}' build --base ./ --outDir ${name}; ls ${name}/assets/*.wasm`);
      await assertSiteShows(test, name);
    });
  }

  for (const mode of ['production', 'development']) {
    it(`works once built by webpack for ${mode}`, async (test) => {
      const output = { path: project.at(mode), filename: 'show.js', publicPath: `/${mode}/` };
      const stats = await promisify(webpack)({ mode, devtool: false, context: project.path, entry: './show.js', output });
      assert.deepEqual(stats.toJson().errors, []);
      project.run(`cp index.html ${mode}`);
      await assertSiteShows(test, mode);
    });
  }

  it('works in a bundle of esbuild, with nothing beside it', async (test) => {
    await esbuild({ entryPoints: [project.at('show.js')], bundle: true, outdir: project.at('esbuild') });
    project.run('cp index.html esbuild');
    await assertSiteShows(test, 'esbuild');
  });
});
