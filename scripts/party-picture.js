// Draws docs/images/party.png, with the tests' server and their scripted entrants.
import { run } from './run.js';
import { build } from './set-up.js';

build();
run('tsx tests/support/party-picture.ts');
