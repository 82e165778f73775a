// npm runs this after `npm install`, before `npm pack`, and when it installs the project from a git URL.
import { build, install } from './set-up.js';

// pnpm runs it too, as the last step of the install that `install` itself starts.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  // `npm install` removes the workspace's packages, which it does not know of.
  install({ force: true });
  build();
}
