import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { SignedInContext } from '../../../platform/context';
import { Throttle } from '../../../platform/throttle/throttle';
import { findCampaign } from '../../game-sessions/access/campaign-access';
import { campaignFiles, type ExportedFile } from './campaign-files';
import { FileNames } from './markdown';

const exportsByUser = new Throttle('export-campaign', { attempts: 30, minutes: 60 });

/** Packs each file as the client reads, so that the archive is never in memory whole. */
async function* zipped(files: AsyncIterable<ExportedFile>): AsyncGenerator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const archive = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for await (const { path, content } of files) {
    const file = typeof content === 'string' ? new ZipDeflate(path) : new ZipPassThrough(path);
    archive.add(file);
    file.push(Buffer.from(content), true);
    yield* pieces.splice(0);
  }
  archive.end();
  yield* pieces;
}

/** Returns a ZIP archive of Markdown files and pictures, or null unless the viewer is a member. */
export async function exportCampaign(
  context: SignedInContext,
  id: string,
): Promise<{ fileName: string; pieces: AsyncIterable<Uint8Array> } | null> {
  const campaign = await findCampaign(context, id, 'takePart');
  if (!campaign) return null;
  await exportsByUser.consume(context.db, context.viewer.id);
  const fileName = `${new FileNames().next(campaign.name)}.zip`;
  return { fileName, pieces: zipped(campaignFiles(context, campaign)) };
}
