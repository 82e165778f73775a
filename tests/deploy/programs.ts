import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const runs = (command, ...args) => spawnSync(command, [...args, 'version']).status === 0;
const [COMPOSE, ...COMPOSE_ARGS] = runs('docker', 'compose') ? ['docker', 'compose'] : ['docker-compose'];

// A test is skipped without its program. In CI it runs, and fails.
export const WITHOUT_CADDY = !process.env.CI && !runs('caddy');
export const WITHOUT_COMPOSE = !process.env.CI && !runs(COMPOSE, ...COMPOSE_ARGS);

/** docker-compose.yml as Compose reads it with these variables. No Docker engine is needed. */
export function composeConfig(variables = {}) {
  const env = {
    ...process.env,
    COMPOSE_DISABLE_ENV_FILE: '1',
    DOMAIN: '',
    HTTP_PORT: '',
    IPV6: '',
    PUBLIC_URL: '',
    ...variables,
  };
  const args = [...COMPOSE_ARGS, '--file', 'docker-compose.yml', 'config', '--format', 'json'];
  return JSON.parse(execFileSync(COMPOSE, args, { cwd: ROOT, env, encoding: 'utf8' }));
}
