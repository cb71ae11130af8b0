import pino, { type DestinationStream, type Logger } from 'pino';
import pretty from 'pino-pretty';
import type { Config } from './config';

export type { Logger };

/**
 * Keeps only safe properties, because database errors carry query parameters that may be secret.
 */
function serializeError(error: unknown): object {
  if (typeof error !== 'object' || error === null) return { message: String(error) };
  const { name, message, stack, code } = error as Partial<NodeJS.ErrnoException>;
  return { name, message, code, stack };
}

function standardOutput({ logFormat }: Config): DestinationStream | undefined {
  const isForPeople = logFormat ? logFormat === 'text' : process.stdout.isTTY;
  if (!isForPeople) return undefined;
  return pretty({ sync: true, singleLine: true, ignore: 'pid,hostname' });
}

export function createLogger(config: Config, destination = standardOutput(config)): Logger {
  return pino({ level: config.logLevel, serializers: { err: serializeError } }, destination);
}
