import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browsers.js';

const PREFERENCES = {
  // Firefox's default, and the reason for the test of an outage.
  'network.websocket.delay-failed-reconnects': true,
  // Puppeteer turns off updates and telemetry. These stop the rest of the background networking.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'dom.push.connection.enabled': false,
};

/** Headless Firefox on a new profile, with the same methods as `startWebKit` gives. */
export async function startFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: PREFERENCES,
    env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
    defaultViewport: null,
    timeout: 0,
  });
  const [page] = await browser.pages();
  return {
    visit: (url) => page.goto(url),
    evaluate: (run, ...values) => page.evaluate(run, ...values),
    click: (xpath) => page.click(`xpath/${xpath}`),
    close: () => browser.close(),
  };
}
