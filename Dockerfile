FROM node:24-bookworm-slim AS source
RUN npm install --global pnpm@10.34.11
WORKDIR /lowtide
COPY . .

FROM source AS web
RUN pnpm install --frozen-lockfile --ignore-scripts --filter "@lowtide/web..." \
  && pnpm --filter @lowtide/web exec vite build

FROM source AS extension
RUN pnpm install --frozen-lockfile --ignore-scripts --filter "@lowtide/extension..." \
  && node apps/extension/scripts/build.mts

FROM source AS backend
RUN pnpm install --frozen-lockfile --ignore-scripts --prod --filter "@lowtide/backend..."

FROM node:24-bookworm-slim
WORKDIR /lowtide
COPY --from=backend /lowtide .
COPY --from=web /lowtide/apps/web/dist apps/web/dist
COPY --from=extension /lowtide/apps/extension/build/*.zip apps/extension/build/
RUN ln -s /lowtide/bin/lowtide.js /usr/local/bin/lowtide && install -d -o node -g node -m 700 /data
USER node
ENV LOWTIDE_HOST=0.0.0.0 LOWTIDE_DATA_DIR=/data
VOLUME /data
EXPOSE 4780
HEALTHCHECK --interval=10s --start-period=120s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.LOWTIDE_PORT || 4780}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["lowtide"]
CMD ["serve"]
