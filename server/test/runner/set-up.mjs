import 'reflect-metadata';
import { register } from 'node:module';

register('./import-typescript.mjs', import.meta.url);
await import('./time-limit.ts');
