# UNTESTED: no image has been built from this file.
# Debian, not Alpine: the reader's runtime needs glibc.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/migrations migrations
COPY --from=build /app/assets assets
# A new volume takes the owner of the folder that it covers.
RUN ln -s /app/bin/nonsul.js /usr/local/bin/nonsul && install -d -o node -g node -m 700 /data /cache

ENV NODE_ENV=production NONSUL_HOST=0.0.0.0 PORT=3000 NONSUL_DATA_DIR=/data XDG_CACHE_HOME=/cache
USER node
# Where `nonsul backup` writes.
WORKDIR /data
VOLUME ["/data", "/cache"]
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/v1/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# No shell or npm in between, so that SIGTERM reaches the server and it drains.
ENTRYPOINT ["node", "/app/bin/nonsul.js"]
CMD ["serve"]
