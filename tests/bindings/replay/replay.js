// The JavaScript package's answers to the recorded cases, in Node or in a page.

const encoder = new TextEncoder();

// A case has a `call` of the method for its route, unless its target is one that no method writes.
// A BigInt has no JSON, and stands as { bigint }.
function revive(value) {
  if (value === null || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(revive);
  if ('bigint' in value) return BigInt(value.bigint);
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, revive(item)]));
}

async function digestOf(ask) {
  let answer;
  try {
    answer = ask() ?? '';
  } catch (error) {
    if (error.name !== 'TubeteikaError') throw error;
    return `error ${error.message}`;
  }
  const isImage = answer.data instanceof Uint8ClampedArray;
  const bytes = isImage ? answer.data : encoder.encode(typeof answer === 'string' ? answer : JSON.stringify(answer));
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return `${isImage ? `${answer.width}x${answer.height}` : 'text'} ${btoa(String.fromCharCode(...hash))}`;
}

export async function replay(hats, cases) {
  let sheet, last;
  const optionsOf = (target, descriptor) => ({ ...Object.fromEntries(new URLSearchParams(target.split('?')[1])), descriptor });
  const methods = {
    image: hats.image,
    text: hats.text,
    style: hats.addStyle,
    rig: hats.addRig,
    sheet(size, hex) {
      const [width, height] = size.split(' ').map(Number);
      sheet = { width, height, data: Uint8Array.from(hex.match(/../g), (byte) => parseInt(byte, 16)) };
    },
    fit: (target, descriptor) => (last = hats.fit(sheet, optionsOf(target, descriptor))).rig,
    dress: (target, descriptor) => (last = hats.dress(target.split(/[/.]/)[2], sheet, optionsOf(target, descriptor))),
    report: () => last.report.replaceAll('\n', ' '),
    descriptor: () => last.descriptor,
  };
  const answers = [];
  const results = [];
  for (const { verb, subject, file, call } of cases) {
    answers.push(await digestOf(() => methods[verb](subject, file)));
    if (call) results.push(await digestOf(() => hats[call.method](...revive(call.arguments))));
  }
  return { answers, results };
}
