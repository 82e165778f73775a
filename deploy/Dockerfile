# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build

FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/dist dist
# The bundle holds every dependency but SQLite's driver, which is native. A backup needs it even with Redis.
COPY --from=build /source/node_modules/libsql node_modules/libsql
COPY --from=build /source/node_modules/@libsql node_modules/@libsql
COPY --from=build /source/node_modules/@neon-rs node_modules/@neon-rs
COPY --from=build /source/node_modules/detect-libc node_modules/detect-libc
# The default store, for a server that runs without Redis.
RUN mkdir data && chown node:node data
USER node
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=5s --start-period=20s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/throwdown.js"]
CMD ["serve"]
