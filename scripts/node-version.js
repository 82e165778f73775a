/**
 * Why this version of Node cannot build the project, or null if it can. The limits are Vite's, and are the same as
 * `engines` in package.json, about which npm only warns.
 * @param {string} version as in "22.11.0"
 */
export function nodeProblem(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return null;
  return `Throwdown cannot be built with Node ${version}. Install Node 22.12 or later, or Node 20 from 20.19 on.`;
}
