import { BYTES_PER_MEGABYTE, STORAGE_LIMITS } from '../../../../rules/storage-limits';
import { StorageLimit } from '../../platform/storage-limit';

export const messagesLimit = new StorageLimit({
  max: STORAGE_LIMITS.messages,
  messageKey: 'tooManyMessages',
  usage: 'SELECT count(*) AS used FROM messages WHERE author_id = $1',
});

export const messageTextLimit = new StorageLimit({
  max: STORAGE_LIMITS.allMessagesMegabytes,
  messageKey: 'messagesTooLarge',
  usage: `SELECT sum(octet_length(body))::float8 / ${BYTES_PER_MEGABYTE} AS used
    FROM messages WHERE author_id = $1`,
});
