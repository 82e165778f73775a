# A workspace of its own keeps the peers out of the default install. What package.json does not name comes from the
# project's node_modules, so the floor runs on the very Socket.IO that Throwdown does.
packages: []

# Colyseus would bring PM2's agent, which it uses only under PM2.
autoInstallPeers: false

# Its binary comes inside a package of its own.
ignoredBuiltDependencies:
  - msgpackr-extract
