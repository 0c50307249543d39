// A proxy that serves the service under a path prefix, and misbehaves on request.
import { once } from 'node:events';
import { createServer, request } from 'node:http';

const PREFIX = '/some/prefix';

export const FAULTS = {
  badGateway: (response) => response.writeHead(502, { 'Content-Type': 'text/html' }).end('<h1>Bad Gateway</h1>'),
  busy: (response) => response.writeHead(503).end('{"status":503,"title":"Service Unavailable","detail":"Busy."}'),
  reset: (response) => response.destroy(),
  hang: () => {},
  stall: (response) => response.writeHead(200, { 'Content-Length': 999 }).write('{'),
};

export async function startProxy(service, onStray) {
  const rules = new Set();
  const requests = [];
  const server = createServer((incoming, response) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end(() => onStray(url));
    const target = url.slice(PREFIX.length);
    requests.push(target);
    const forward = (path = target) => incoming.pipe(request(service.origin + path, { method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    }).on('error', () => response.destroy()));
    const rule = [...rules].find(({ pattern }) => pattern.test(target));
    return rule ? rule.catch(response, forward, target) : forward();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  // Gives `fault` the requests that match, and counts them in `caught`, until `lift` is called.
  function fail(pattern, fault) {
    const rule = {
      pattern,
      caught: 0,
      catch(...exchange) {
        rule.caught++;
        fault(...exchange);
      },
      lift: () => rules.delete(rule),
    };
    rules.add(rule);
    return rule;
  }

  // Likewise, but they are answered after all on `lift`.
  function delay(pattern) {
    const waiting = [];
    const rule = fail(pattern, (_, forward) => waiting.push(forward));
    rule.lift = () => {
      rules.delete(rule);
      for (const forward of waiting) forward();
    };
    return rule;
  }

  return {
    base: `http://127.0.0.1:${server.address().port}${PREFIX}/`,
    requests,
    fail,
    delay,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
