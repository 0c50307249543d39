// The LÖVE package, in LÖVE.
import { describe } from 'node:test';
import { Folder } from '../bindings/folder.js';
import { runGame, screen } from './program.js';
import { stage, testDefaults, testRecipe } from './recipe.js';

function toLua(value) {
  if (value === null) return 'nil';
  if (typeof value !== 'object') return JSON.stringify(value);
  const key = (name) => (Array.isArray(value) ? '' : `[${toLua(name)}]=`);
  return `{${Object.entries(value).map(([name, item]) => key(name) + toLua(item))}}`;
}

describe('LÖVE', () => {
  const game = new Folder('tests/clients/love/conf.lua', 'tests/clients/love/main.lua').unpack('-love.zip');
  const display = screen();
  const set = stage((setup) => runGame('love', [game.path],
    { ...display, XDG_DATA_HOME: game.path, SETUP: `return ${toLua(setup)}` }));
  testRecipe(set);
  testDefaults(set);
});
