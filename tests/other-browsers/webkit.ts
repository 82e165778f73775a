import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startProcess } from '../support/process.ts';
import { eventually } from '../support/redis.ts';
import { freePort } from '../support/ports.ts';
import { scratchFolder } from '../support/scratch.ts';

/** WebKitGTK's MiniBrowser on a display of its own, driven by WebDriver. It does no background networking. */
export async function startWebKit() {
  const home = scratchFolder();
  const display = await startProcess(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'],
    /^(\d+)\n/m,
  );
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    env: {
      PATH: process.env.PATH,
      HOME: home.path,
      DISPLAY: `:${display.match[1]}`,
      // There is no graphics card, and emulating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
    stdio: 'ignore',
  });
  const exited = once(driver, 'close');

  async function ask(path, body) {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async function close() {
    driver.kill();
    // The browser ends with its display.
    await Promise.all([exited, display.kill('SIGTERM')]);
    home.remove();
  }

  try {
    await eventually(() => ask('/status'));
    const session = `/session/${(await ask('/session', { capabilities: {} })).sessionId}`;
    return {
      visit: (url) => ask(`${session}/url`, { url }),
      evaluate: (run, ...args) =>
        ask(`${session}/execute/sync`, { script: `return (${run})(...arguments)`, args }),
      async click(xpath) {
        const [element] = Object.values(await ask(`${session}/element`, { using: 'xpath', value: xpath }));
        await ask(`${session}/element/${element}/click`, {});
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
