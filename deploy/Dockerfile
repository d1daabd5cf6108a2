# From the root of a clone: docker build -f deploy/Dockerfile -t classrace .

FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data
ENV NODE_ENV=production CLASSRACE_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
# Node is the first process, so SIGTERM reaches it and it hands its rooms over.
ENTRYPOINT ["node", "dist/server/cli/main.js"]
CMD ["serve"]
