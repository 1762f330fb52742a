FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --include=dev && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
COPY --from=build /app/package.json /app/package.json
COPY --from=build /app/bin/snapwar.cjs /app/bin/snapwar.cjs
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
RUN ln -s /app/bin/snapwar.cjs /usr/local/bin/snapwar && install -d -o node -g node -m 700 /data
USER node
# The data folder and the settings that connect saves both go in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["snapwar"]
# A restart cannot mend a wrong setting, and only "unless-stopped" brings a container back after a reboot.
CMD ["connect", "--stay"]
