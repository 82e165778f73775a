export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // A component's class is repeated in each of its rules and elements, so a short one shortens the download.
    cssHash: ({ hash, filename }) => `s${hash(filename.split('/src/').at(-1)).slice(-4)}`,
  },
};
