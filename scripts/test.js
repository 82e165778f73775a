import { run } from './run.js';
import { build } from './set-up.js';

build();
run('vitest run');
