import { Not, type FindOptionsWhere } from 'typeorm';
import { can } from '../../../../../rules/access/session-roles';
import { keyOfName, MENTION } from '../../../../../rules/case-file';
import { DEFAULT_LANGUAGE, type Language } from '../../../../../rules/languages';
import { batchesOf } from '../../../platform/batches';
import type { SignedInContext } from '../../../platform/context';
import { paced } from '../../../platform/pacing';
import { translator, type Translate } from '../../../platform/translations';
import { loadUser } from '../../accounts/user.loaders';
import { bySoonest, type CampaignWithMembers } from '../../game-sessions/records/campaigns';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';
import { readSessions } from '../../game-sessions/records/session-with-roster';
import { formatStart } from '../../game-sessions/time-zones/format-start';
import { localStartOf } from '../../game-sessions/time-zones/zone-rules';
import { PictureEntity } from '../../pictures/picture.entity';
import { isHostOf, visibleEntries } from '../case-file/read-entries';
import { readMembers } from '../members/read-members';
import { loadStash } from '../purse/load-stash';
import { asMarkdownText, FileNames, linkTo, withoutHtmlOrPictures } from './markdown';

const AT_A_TIME = 20;

export interface ExportedFile {
  path: string;
  content: string | Buffer;
}

interface Export {
  context: SignedInContext;
  campaign: CampaignWithMembers;
  t: Translate;
  language: Language;
}

function page(...blocks: (string | false | null | undefined)[]): string {
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

async function pictureFile(
  { context }: Export,
  where: FindOptionsWhere<PictureEntity>,
): Promise<ExportedFile | null> {
  const picture = await context.db.manager.findOneBy(PictureEntity, where);
  const extension = picture?.contentType === 'image/png' ? 'png' : 'jpg';
  return picture && { path: `pictures/${picture.id}.${extension}`, content: picture.content };
}

async function* frontPage(job: Export): AsyncGenerator<ExportedFile> {
  const { context, campaign, t } = job;
  const cover = await pictureFile(job, { campaignId: campaign.id, campaignUse: 'COVER' });
  if (cover) yield cover;
  const members = (await readMembers(context, campaign)).map(({ user, character }) =>
    character ? `${character.name} (${user.displayName})` : user.displayName,
  );
  const stash = (await loadStash(context, campaign.id)).map(({ name }) => name);
  const list = (items: string[]): string =>
    items.map((item) => `- ${asMarkdownText(item)}`).join('\n');
  const content = page(
    `# ${asMarkdownText(campaign.name)}`,
    cover && `![](${cover.path})`,
    asMarkdownText(campaign.description),
    `## ${t('caseFile.export.members')}`,
    list(members),
    `## ${t('caseFile.export.purse')}`,
    list([`${campaign.purse} fc`, ...stash]),
  );
  yield { path: 'README.md', content };
}

async function* sessionFiles({
  context,
  campaign,
  language,
}: Export): AsyncGenerator<ExportedFile> {
  const { db, viewer } = context;
  const found = await db.manager.find(GameSessionEntity, {
    select: { id: true },
    where: { campaignId: campaign.id, status: Not('CANCELLED') },
    order: { scheduledAt: 'ASC' },
  });
  const names = new FileNames();
  for await (const batch of paced(batchesOf(found, AT_A_TIME))) {
    const sessions = await readSessions(
      db.manager,
      batch.map(({ id }) => id),
    );
    for (const session of sessions
      .filter((each) => can(viewer, 'seeRecap', each))
      .sort(bySoonest)) {
      const name = names.next(`${localStartOf(session).slice(0, 10)} ${session.title}`);
      const content = page(
        `# ${asMarkdownText(session.title)}`,
        asMarkdownText(formatStart(session, language)),
        asMarkdownText(session.seats.map(({ characterName }) => characterName).join(', ')),
        asMarkdownText(session.recap),
      );
      yield { path: `sessions/${name}.md`, content };
    }
  }
}

async function* entryFiles(job: Export): AsyncGenerator<ExportedFile> {
  const { context, campaign, t } = job;
  const listed = await visibleEntries(context, campaign)
    .select(['entry.id', 'entry.title', 'entry.names'])
    .orderBy('entry.folded_title')
    .addOrderBy('entry.id')
    .getMany();
  const names = new FileNames();
  const files = listed.map((entry) => ({ ...entry, file: `${names.next(entry.title)}.md` }));
  // A present title comes last, so that it wins over another entry's former one.
  const filesByName = new Map([
    ...files.flatMap((entry) => entry.names.map((name) => [name, entry.file] as const)),
    ...files.map((entry) => [keyOfName(entry.title), entry.file] as const),
  ]);
  const withLinks = (markdown: string): string =>
    withoutHtmlOrPictures(markdown).replace(MENTION, (_mention, long?: string, short?: string) => {
      const name = long ?? short ?? '';
      const file = filesByName.get(keyOfName(name));
      return file ? linkTo(name, file) : name;
    });

  for await (const batch of paced(batchesOf(files, AT_A_TIME))) {
    const entries = await visibleEntries(context, campaign)
      .andWhereInIds(batch.map(({ id }) => id))
      .getMany();
    for (const { id, file } of batch) {
      const entry = entries.find((each) => each.id === id);
      if (!entry) continue;
      const picture = entry.pictureId ? await pictureFile(job, { id: entry.pictureId }) : null;
      if (picture) yield picture;
      const secret = isHostOf(context, campaign) && entry.secret;
      const content = page(
        `# ${asMarkdownText(entry.title)}`,
        `*${t(`caseFile.kind.${entry.kind}`)}*`,
        entry.isHidden && `*${t('caseFile.export.hidden')}*`,
        picture && `![](../${picture.path})`,
        withLinks(entry.body),
        secret && `## ${t('caseFile.export.secret')}\n\n${withLinks(secret)}`,
      );
      yield { path: `case-file/${file}`, content };
    }
  }
}

/** Yields a campaign's files one at a time, with only what the viewer may see. */
export async function* campaignFiles(
  context: SignedInContext,
  campaign: CampaignWithMembers,
): AsyncGenerator<ExportedFile> {
  const language = (await loadUser(context, context.viewer.id))?.language ?? DEFAULT_LANGUAGE;
  const job = { context, campaign, language, t: translator(language) };
  yield* frontPage(job);
  yield* sessionFiles(job);
  yield* entryFiles(job);
}
