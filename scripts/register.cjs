// Lets Node run the TypeScript sources directly: node -r ./scripts/register.cjs FILE.ts
const path = require('node:path');

process.env.SWC_NODE_PROJECT = path.join(__dirname, 'tsconfig.json');
require('@swc-node/register');
