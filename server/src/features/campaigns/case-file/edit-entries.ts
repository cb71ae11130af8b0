import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { canInCampaign } from '../../../../../rules/access/campaign-roles';
import { can } from '../../../../../rules/access/session-roles';
import { ENTRY_KINDS, keepBoth } from '../../../../../rules/case-file';
import { isOver } from '../../../../../rules/game-sessions';
import { lengthOf, MAX_LENGTH } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { pick } from '../../../platform/pick';
import { Refusal, type Problem } from '../../../platform/refusal';
import { Throttle } from '../../../platform/throttle/throttle';
import { line, notBlank, paragraphs, parseInput } from '../../../platform/validation';
import { lockUser } from '../../accounts/user-rows';
import {
  assertNotEnded,
  lockCampaign,
  lockCampaigns,
} from '../../game-sessions/access/campaign-access';
import { SESSION_NOT_FOUND } from '../../game-sessions/access/game-session.policy';
import { campaignChanges, type CampaignWithMembers } from '../../game-sessions/records/campaigns';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';
import { readSessions } from '../../game-sessions/records/session-with-roster';
import { PictureEntity } from '../../pictures/picture.entity';
import { deletePicture, readUpload, storePicture } from '../../pictures/pictures';
import { CaseEntryEntity } from './case-entry.entity';
import type { CaseEntryInput, CaseTextInput, UpdateCaseEntryInput } from './case-entry.type';
import { CaseVersionEntity } from './case-version.entity';
import { isHostOf } from './read-entries';
import { insertEntry, saveEntryChanges } from './save-entry';

const writesByUser = new Throttle('write-case-entry', { attempts: 600, minutes: 60 });

const ENTRY_NOT_FOUND: Problem = { code: 'NOT_FOUND', field: 'id', messageKey: 'recordNotFound' };

const text = paragraphs(MAX_LENGTH.caseEntry)
  .nullable()
  .transform((value) => value ?? '');

const entrySchema = z.object({
  title: notBlank(line(MAX_LENGTH.sessionTitle)),
  body: text,
  secret: text,
  kind: z.enum(ENTRY_KINDS),
  isHidden: z.boolean(),
  gameSessionId: z.string().nullable(),
});

function assertHost(context: SignedInContext, campaign: CampaignWithMembers): void {
  if (!isHostOf(context, campaign))
    throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notCampaignHost' });
}

async function assertOwnSession(
  { viewer }: SignedInContext,
  transaction: EntityManager,
  campaignId: string,
  id: string,
): Promise<void> {
  const [session] = await readSessions(transaction, [id].filter(isUuid));
  if (session?.campaignId !== campaignId || !can(viewer, 'see', session))
    throw new Refusal({ ...SESSION_NOT_FOUND, field: 'gameSessionId' });
}

export async function createCaseEntry(
  context: SignedInContext,
  campaignId: string,
  input: CaseEntryInput,
): Promise<CaseEntryEntity> {
  const { db, viewer } = context;
  const values = parseInput(entrySchema, {
    ...input,
    secret: input.secret ?? '',
    kind: input.kind ?? 'NOTE',
    isHidden: input.isHidden ?? false,
    gameSessionId: input.gameSessionId ?? null,
  });
  await writesByUser.consume(db, viewer.id);
  return db.transaction(async (transaction) => {
    await lockUser(transaction, viewer.id);
    const campaign = await lockCampaign(transaction, viewer, campaignId, 'takePart');
    assertNotEnded(campaign);
    if (values.secret || values.isHidden) assertHost(context, campaign);
    if (values.gameSessionId !== null)
      await assertOwnSession(context, transaction, campaignId, values.gameSessionId);
    const gameSessionId =
      values.gameSessionId ?? (await findSessionInPlay(transaction, campaignId));
    return insertEntry(transaction, viewer.id, { ...values, campaignId, gameSessionId });
  });
}

async function findSessionInPlay(
  transaction: EntityManager,
  campaignId: string,
): Promise<string | null> {
  const session = await transaction.findOne(GameSessionEntity, {
    where: { campaignId, status: 'ACTIVE' },
    order: { scheduledAt: 'DESC' },
  });
  return session && !isOver(session, new Date()) ? session.id : null;
}

/** Locks an entry's campaign, and refuses a hidden entry in the same words as a missing one. */
async function withCaseEntry<Result>(
  context: SignedInContext,
  id: string,
  work: (
    transaction: EntityManager,
    entry: CaseEntryEntity,
    campaign: CampaignWithMembers,
  ) => Promise<Result>,
): Promise<Result> {
  const { db, viewer } = context;
  await writesByUser.consume(db, viewer.id);
  return db.transaction(async (transaction) => {
    await lockUser(transaction, viewer.id);
    const found = isUuid(id) && (await transaction.findOneBy(CaseEntryEntity, { id }));
    const [campaign] = found ? await lockCampaigns(transaction, [found.campaignId]) : [];
    // Read it again, because it may have changed while we waited for the lock.
    const entry = campaign && (await transaction.findOneBy(CaseEntryEntity, { id }));
    if (!entry || !canInCampaign(viewer, entry.isHidden ? 'host' : 'takePart', campaign))
      throw new Refusal(ENTRY_NOT_FOUND);
    assertNotEnded(campaign);
    return work(transaction, entry, campaign);
  });
}

/** Without a `base` to compare with, an edit simply replaces the text, which a version keeps. */
function merged(
  field: 'body' | 'secret',
  entry: CaseEntryEntity,
  edited?: string,
  base?: string | null,
): string | undefined {
  if (edited === undefined || typeof base !== 'string') return edited;
  const both = keepBoth({ base: base.trim(), stored: entry[field], edited });
  if (lengthOf(both) <= MAX_LENGTH.caseEntry) return both;
  throw new Refusal({ code: 'CONFLICT', field, messageKey: 'bothTextsTooLong' });
}

export function updateCaseEntry(
  context: SignedInContext,
  id: string,
  input: UpdateCaseEntryInput,
  base: CaseTextInput,
): Promise<CaseEntryEntity> {
  return withCaseEntry(context, id, async (transaction, entry, campaign) => {
    const changes = parseInput(entrySchema.partial(), input);
    if (changes.secret !== undefined || changes.isHidden) assertHost(context, campaign);
    const { gameSessionId } = changes;
    if (typeof gameSessionId === 'string')
      await assertOwnSession(context, transaction, campaign.id, gameSessionId);
    const isBeingShown = entry.isHidden && changes.isHidden === false && !entry.gameSessionId;
    return saveEntryChanges(transaction, context.viewer.id, entry, {
      ...changes,
      ...(isBeingShown &&
        !gameSessionId && { gameSessionId: await findSessionInPlay(transaction, campaign.id) }),
      title: changes.title === base.title ? undefined : changes.title,
      body: merged('body', entry, changes.body, base.body),
      secret: merged('secret', entry, changes.secret, base.secret),
    });
  });
}

/** Restoring is an edit too, so it can be taken back. */
export function restoreCaseVersion(
  context: SignedInContext,
  id: string,
  versionId: string,
): Promise<CaseEntryEntity> {
  return withCaseEntry(context, id, async (transaction, entry, campaign) => {
    const isHost = isHostOf(context, campaign);
    const version =
      isUuid(versionId) &&
      (await transaction.findOneBy(CaseVersionEntity, { id: versionId, entryId: id }));
    if (!version || (version.isForHosts && !isHost))
      throw new Refusal({ ...ENTRY_NOT_FOUND, field: 'versionId' });
    const secret = isHost ? (version.secret ?? undefined) : undefined;
    return saveEntryChanges(transaction, context.viewer.id, entry, {
      ...pick(version, ['title', 'body']),
      secret,
    });
  });
}

/** Null removes the picture. */
export async function setCaseEntryPicture(
  context: SignedInContext,
  id: string,
  image: string | null,
): Promise<CaseEntryEntity> {
  const picture = image === null ? null : readUpload(image);
  const ownerId = context.viewer.id;
  return withCaseEntry(context, id, async (transaction, entry, campaign) => {
    // Versions keep no pictures, so replacing someone else's could not be taken back.
    const isOthers =
      entry.pictureId &&
      !(await transaction.existsBy(PictureEntity, { id: entry.pictureId, ownerId }));
    if (isOthers) assertHost(context, campaign);
    await deletePicture(transaction, entry.pictureId);
    const sharing = { ownerId, campaignId: entry.campaignId, campaignUse: 'ENTRY' } as const;
    const pictureId = picture && (await storePicture(transaction, { ...picture, ...sharing }));
    return saveEntryChanges(transaction, ownerId, entry, { pictureId });
  });
}

/**
 * A member's deletion only hides the entry, so that the hosts lose no secret and can bring it back.
 * Members cannot tell the two apart.
 */
export function deleteCaseEntry(context: SignedInContext, id: string): Promise<string> {
  return withCaseEntry(context, id, async (transaction, entry, campaign) => {
    if (!isHostOf(context, campaign)) {
      await saveEntryChanges(transaction, context.viewer.id, entry, { isHidden: true });
      return id;
    }
    await transaction.delete(CaseEntryEntity, id);
    await deletePicture(transaction, entry.pictureId);
    await campaignChanges.publish(transaction, {
      campaignId: campaign.id,
      isSecret: entry.isHidden,
    });
    return id;
  });
}
