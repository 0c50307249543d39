// Seeded calls of every route with every parameter, good and bad. The same list on every run.

let state = 20;
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const between = (low, high) => low + below(high - low + 1);
const oneOf = (...choices) => choices[below(choices.length)];
const several = (count, make) => Array.from({ length: count }, make);

const only = (object, names) => Object.fromEntries(names.split(' ').map((name) => [name, object[name]]));

const TEXTS = ['alice', ' Mary+Ann ', 'Зарина', '李 小龍', '🧢', 'a/b?c=d&e#f', '100%', '"q" <b>\\', 'x.png', '..', '@2x', '042.0', 4.5];
const VIEWS = ['front', 'front-right', 'right', 'back-right', 'back', 'back-left', 'left', 'front-left', 'side', 'top', 'down', 'north-east'];
const BAD_SEEDS = ['', 'a\0b', 'a\tb', '1.0E10', 'я'.repeat(257)];
const BAD_VALUES = [-1, 'zebra', '99999', 0.3, '%', 'é\0', true, []];

const hex = () => below(2 ** 24).toString(16).padStart(6, '0');
const color = () => oneOf(hex(), `#${hex()}`, hex().slice(3), `rgb(${several(3, () => below(256))})`, 'teal');
const view = () => oneOf(...VIEWS);
const seed = () => (below(40) === 0 ? oneOf(...BAD_SEEDS)
  : oneOf(below(100), below(2 ** 31), -below(1000), 76561198000000000n + BigInt(below(2 ** 30)), oneOf(...TEXTS)));

// For each parameter, a maker of values. `count` is that of the seeds.
function makers({ styles, rigs, traits }) {
  const style = () => oneOf('any', oneOf(...styles), oneOf(...styles));
  const look = {
    style: () => oneOf(style(), style(), style(), `${oneOf(...styles)}:${between(1, 70)},topu`),
    generator: () => between(1, 3),
    tilt: () => between(0, 30),
    pitch: () => between(-20, 20),
    roll: () => between(-20, 20),
    scale: () => between(1, 2),
    width: () => between(8, 47),
    depth: () => between(8, 47),
    height: () => between(3, 26),
    curve: () => between(4, 24) / 4,
    corners: () => between(8, 14) / 4,
    cloth: color,
    hem: color,
    thread: () => several(between(1, 4), color),
    team: color,
    palette: () => oneOf('pico8', 'db32', 'endesga32', several(between(2, 12), color)),
    background: () => oneOf('transparent', color()),
    outline: () => oneOf(true, false, color()),
    shadow: () => oneOf(true, false),
    map: () => oneOf('color', 'flat', 'normal', 'normal-dx', 'mask'),
    format: () => oneOf('indexed', 'rgba'),
  };
  const framing = {
    canvas: () => oneOf(between(16, 64), `${between(16, 64)}x${between(16, 64)}`),
    anchor: () => oneOf('center', [between(0, 24), between(0, 24)]),
    size: () => between(12, 96),
    s: () => 40,
  };
  const turn = { view, yaw: () => between(-360, 720) };
  const crowd = {
    styles: (count) => several(count, style),
    teams: (count) => several(count, color),
    names: (count) => several(count, (_, i) => oneOf(`${oneOf(...TEXTS)}${i}`, i)),
  };
  const grid = {
    views: () => oneOf(oneOf(1, 3, 4, 5, 8), several(between(1, 3), view)),
    columns: () => between(1, 9),
    gap: () => between(0, 8),
    prefix: () => String(oneOf(...TEXTS)),
  };
  const search = {
    style,
    generator: look.generator,
    traits: () => several(between(1, 2), () => oneOf(oneOf(...traits), oneOf(...traits), `-${oneOf(...traits)}`)),
    limit: () => between(1, 30),
    from: () => oneOf(below(2 ** 31), 2 ** 31 - between(1, 2000)),
  };
  return {
    hat: { ...look, ...framing, ...turn },
    avatar: {
      ...only(look, 'style generator tilt pitch roll cloth hem thread team palette background outline format'),
      ...turn, size: () => between(16, 160), s: framing.s,
    },
    hats: { ...look, ...framing, ...turn, ...crowd },
    atlas: { ...look, ...framing, ...crowd, ...grid },
    sheet: {
      ...look, rig: () => oneOf(oneOf(...rigs), ...several(15, () => oneOf('walker', 'hero'))),
      headroom: () => between(0, 3), hair: () => oneOf('tuck', 'keep'),
    },
    traits: { style, generator: look.generator },
    search,
    distinct: { ...look, ...framing, ...turn, ...search, limit: () => between(1, 3), distinct: () => true },
  };
}

// Method, route, parameters, count of calls.
const ROUTES = [
  ['drawHat', '/hat/{seed}.png', 'hat', 1400],
  ['describeHat', '/hat/{seed}.json', 'hat', 600],
  ['drawSvg', '/hat/{seed}.svg', 'hat', 250],
  ['drawAvatar', '/avatar/{seed}.png', 'avatar', 100],
  ['drawAvatarSvg', '/avatar/{seed}.svg', 'avatar', 100],
  ['describeHats', '/hats.json', 'hats', 200],
  ['drawAtlas', '/atlas.png', 'atlas', 300],
  ['describeAtlas', '/atlas.json', 'atlas', 200],
  ['drawSheet', '/sheet/{seed}.png', 'sheet', 100],
  ['describeSheet', '/sheet/{seed}.json', 'sheet', 100],
  ['traits', '/traits.json', 'traits', 15],
  ['search', '/search.json', 'search', 35],
  ['search', '/search.json', 'distinct', 120],
  ['styles', '/styles.json', null, 1],
  ['rigs', '/rigs.json', null, 1],
];

// The options of a sloppy call may hold anything, whatever the types say.
function makeOptions(parameters, count, isSloppy) {
  const options = {};
  for (const [name, make] of Object.entries(parameters)) {
    const isUsual = ['style', 'generator', 'rig', 'traits', 'views', 'limit', 'distinct'].includes(name);
    if (isUsual ? below(10) > 0 : below(7) === 0) {
      options[name] = isSloppy && below(3) === 0 ? oneOf(...BAD_VALUES) : make(count);
    } else if (below(20) === 0) {
      options[name] = null;
    }
  }
  if (isSloppy && below(4) === 0) options[oneOf('colour', 'tlit', 'a&b')] = 'red';
  return options;
}

// `offered` has the names of the service's styles, rigs and traits.
export function makeCalls(offered) {
  const parameters = makers(offered);
  return ROUTES.flatMap(([method, route, kind, count]) => several(count, () => {
    const isCrowd = kind === 'hats' || kind === 'atlas';
    const seeds = isCrowd && below(5) > 0 ? several(between(1, 3), () => oneOf(seed(), seed(), seed(), '7..8')) : seed();
    const hatCount = Array.isArray(seeds) ? seeds.length + seeds.filter((item) => item === '7..8').length : 1;
    const isSloppy = below(12) === 0;
    const options = kind ? makeOptions(parameters[kind], hatCount, isSloppy) : {};

    const pairs = Object.entries(options).filter(([, value]) => value !== null);
    if (isCrowd) pairs.unshift([Array.isArray(seeds) ? 'seeds' : 'seed', seeds]);
    const target = `${route.replace('{seed}', encodeURIComponent(seeds))}?${new URLSearchParams(pairs)}`;
    const takesSeed = isCrowd || route.includes('{seed}');
    return { route, target, call: { method, arguments: takesSeed ? [seeds, options] : kind ? [options] : [], isSloppy } };
  }));
}

// Targets as people type them, which no method writes.
export const TYPED_TARGETS = [
  '//HAT/42.PNG?View=SIDE&&scale=2.0&t=9', '/hat/42.png?curve=2,5&tilt=', '/hat/Mary+Ann.json', '/hat/Doe%2C%20Jane.json',
  '/hat/%zz.png', '/hat/%ff.json', '/hat/a/b.png', '/hat/42.png?a?b', '/hat/42.png&view=side', '/atlass.png',
  '/hat/1,2.png', '/hat/42.png?scale=2&scale=3', '/atlas.png?seeds=0..2000', '/atlas.png?seeds=0..63&scale=32',
  '/atlas.png?seeds=0..127&views=8&style=any&width=18&canvas=24', '/hats.json?seeds=0..1023&style=any',
  '/hat/42.png?scale=32', `/hats.json?seeds=${'a,'.repeat(4000)}a`,
];

// For each of tests/sheets/, the targets of `fit` and `dress`. Their values need no escapes.
export const SHEET_TARGETS = [
  ['plain.png', null, [
    '/fit.json?', '/fit.json?frame=24x36&views=down,left,right,up&style=chust', '/dress/alice.png?',
    '/dress/7.png?style=chust:70,topu:30&team=red&hair=keep', '/dress/7.png?headroom=3&views=front&views-by=column',
    '/dress/7.png?rig=hero&layer=true', '/dress/7.png?rig=lpc54', '/dress/7.png?width=99',
  ]],
  ['packed.png', 'packed.json', ['/fit.json?', '/dress/alice.png?']],
  ['magenta.png', null, ['/dress/alice.png?']],
];
