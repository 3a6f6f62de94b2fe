# For the tests, scripts/dockerfile.js reads this file and carries out its steps without Docker.

# The full image has the compiler that better-sqlite3 needs where no prebuilt addon can be downloaded.
FROM node:24-trixie AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund && JOBS=max npm rebuild better-sqlite3

FROM dependencies AS build
COPY . .
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts --offline --no-audit --no-fund
# npm keeps these as optional peers, and the rest is left from compiling. Nothing loads them.
RUN rm -rf node_modules/typescript node_modules/@typescript node_modules/@types node_modules/better-sqlite3/deps node_modules/better-sqlite3/build/Release/obj*
# The files stay root's, so the server must be able to read them whatever umask the clone was made with.
RUN chmod -R a+rX package.json build database scripts && chmod a+x scripts/vitrin.js

FROM node:24-trixie-slim
# Before 24.22, an addon compiled for 24.19 or later can abort the process. A pinned release would miss security fixes.
ARG OLDEST_NODE_MINOR
RUN node -e "if (Number(process.versions.node.split('.')[1]) < (process.env.OLDEST_NODE_MINOR || 22)) throw new Error('The cached Node.js image is too old. Build with --pull.')"
# For off-site backups. The slim image has no certificates, without which restic trusts no store.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates restic && rm -rf /var/lib/apt/lists/*
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# Otherwise each thread that converts a photo keeps the memory that it has freed.
ENV MALLOC_ARENA_MAX=2
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/package.json /app/package.json
COPY --from=build /app/database/sample /app/database/sample
COPY --from=build /app/scripts/vitrin.js /app/scripts/vitrin.js
COPY --from=build /app/build /app/build
RUN ln -s /app/scripts/vitrin.js /usr/local/bin/vitrin
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
# No shell and no npm in between, so that SIGTERM reaches the server.
CMD ["vitrin", "serve"]
