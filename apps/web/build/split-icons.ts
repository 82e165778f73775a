import { createRequire } from 'node:module';
import * as icons from '@fortawesome/free-solid-svg-icons';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);
const PACKAGE = '@fortawesome/free-solid-svg-icons';
const IMPORT = /import\s*\{([^}]*)\}\s*from\s*['"]@fortawesome\/free-solid-svg-icons['"];?/g;
const PREFIX = 'icon:';

/**
 * Gives each icon a module of its own. The package has them all in one, and a module cannot be split between scripts,
 * so an invite would otherwise carry the icons of every page.
 */
export function splitIcons(): Plugin {
  return {
    name: 'split-icons',
    apply: 'build',
    // After Svelte and TypeScript, when only values are still imported.
    enforce: 'post',
    transform: {
      filter: { code: PACKAGE },
      handler: (code) =>
        code.replace(IMPORT, (_, names: string) =>
          (names.match(/\w+/g) ?? []).map((name) => `import ${name} from '${PREFIX}${name}';`).join(''),
        ),
    },
    // The id is the icon's own file in the package, so that the package's licence is still listed with the page.
    resolveId: (id) =>
      id.startsWith(PREFIX) ? `${require.resolve(`${PACKAGE}/${id.slice(PREFIX.length)}`)}?icon` : null,
    load(id) {
      const name = /(\w+)\.js\?icon$/.exec(id)?.[1];
      if (name === undefined) return null;
      const { icon } = (icons as unknown as Record<string, icons.IconDefinition>)[name] ?? {};
      return `export default ${JSON.stringify({ icon })};`;
    },
  };
}
