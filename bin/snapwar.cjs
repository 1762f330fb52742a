#!/usr/bin/env node
// The command itself is built from snapwar.ts. This file is there even after an install that built nothing.
const { existsSync } = require('node:fs');
const { dirname, join } = require('node:path');

const root = dirname(__dirname);
const built = join(root, 'dist', 'snapwar.cjs');

function refuse(advice) {
  console.error(`error: ${advice}`);
  process.exit(2);
}

if (Number.parseInt(process.versions.node, 10) < 20)
  refuse(`Snapwar needs Node 20.19 or later, and this is ${process.version}: see https://nodejs.org`);
if (!existsSync(built)) refuse(`Snapwar is not built: run "npm ci && npm run build" in ${root}`);
require(built);
