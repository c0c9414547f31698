FROM node:26-trixie-slim AS package
WORKDIR /lowtide
COPY . .
RUN npm pack --loglevel=warn && mv lowtide-*.tgz /lowtide.tgz

FROM node:26-trixie-slim
# The only install script that matters would fetch a second Node.
RUN --mount=from=package,source=/lowtide.tgz,target=/tmp/lowtide.tgz \
  npm install --global --ignore-scripts /tmp/lowtide.tgz \
  && npm cache clean --force \
  && install -d -o node -g node -m 700 /data
USER node
ENV LOWTIDE_HOST=0.0.0.0 LOWTIDE_DATA_DIR=/data
VOLUME /data
EXPOSE 4780
HEALTHCHECK --interval=10s --start-period=120s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.LOWTIDE_PORT || 4780}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["lowtide"]
CMD ["serve"]
