// A user's project, outside the checkout, and the packages that go into it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromTop } from '../clients/support.js';

export const VERSION = process.env.TUBETEIKA_VERSION;

export const fromBuild = (path) => join(process.env.TUBETEIKA_BUILD, path);
export const packageFile = (ending) => fromBuild(`tubeteika-${VERSION}${ending}`);

// It starts with copies of `files`, and is removed when the process ends.
export class Folder {
  path = mkdtempSync(join(tmpdir(), 'tubeteika-'));
  environment = { ...process.env };

  constructor(...files) {
    process.on('exit', () => rmSync(this.path, { recursive: true, force: true }));
    for (const file of files) cpSync(fromTop(file), this.at(basename(file)), { recursive: true });
  }

  at(name) {
    return join(this.path, name);
  }

  write(name, content) {
    mkdirSync(dirname(this.at(name)), { recursive: true });
    writeFileSync(this.at(name), content);
  }

  // Returns what the shell command prints, and throws if it fails.
  run(command, input) {
    try {
      return execFileSync('sh', ['-ec', command],
        { cwd: this.path, env: this.environment, input, stdio: 'pipe', maxBuffer: 2 ** 30, timeout: 600_000 });
    } catch (error) {
      throw new Error(`${error.message.slice(0, 4000)}\n${error.stdout?.subarray(-4000)}`);
    }
  }

  unpack(ending) {
    this.run(`${ending.endsWith('.tgz') ? 'tar -xf' : 'unzip -q'} '${packageFile(ending)}'`);
    return this;
  }

  // Puts what `make install` installs where this folder's commands will find it.
  installLibrary() {
    this.run(`cp -a '${fromBuild('bindings/root')}' root`);
    const pkgconfig = dirname(this.at(this.run('find root -name tubeteika.pc').toString()));
    Object.assign(this.environment,
      { PKG_CONFIG_SYSROOT_DIR: this.at('root'), PKG_CONFIG_PATH: pkgconfig, LD_LIBRARY_PATH: dirname(pkgconfig) });
    return this;
  }

  // Installs the npm tarball, and imports it by name from here.
  installPackage() {
    this.write('package.json', '{"type": "module"}');
    this.run(`npm install --offline --no-audit --no-fund '${packageFile('.tgz')}'`);
    this.write('installed.js', "export * from 'tubeteika';");
    return import(pathToFileURL(this.at('installed.js')));
  }
}

export const QEMU = 'qemu-aarch64 -L /usr/aarch64-linux-gnu';
export const WINE = '/usr/lib/wine/wine64';

// For the suite that calls this. The overrides keep Wine from offering to download its Mono and Gecko.
export function useWine(folder) {
  Object.assign(folder.environment, { WINEPREFIX: folder.at('wine'), WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml=', LC_ALL: 'C.UTF-8' });
  after(() => folder.run('/usr/lib/wine/wineserver64 --wait'));
}

// The URL of a git repository that has the library's files as they now are.
export function repositoryUrl() {
  const folder = new Folder('Makefile', 'core');
  folder.run('git init -q -b main; git add .; git -c user.name=test -c user.email=test@localhost commit -q -m test');
  return `file://${folder.path}`;
}
