import { getNamedType, type GraphQLResolveInfo } from 'graphql';
import type { SignedInContext } from '../../platform/context';
import { toUserError, type Payload } from '../../platform/graphql/payload';
import type { RepeatRule, RepeatRules } from '../../platform/graphql/repeat-rule';
import { Refusal } from '../../platform/refusal';
import { withStepBeforeCommit } from './before-commit';
import { describeRequest } from './describe-request';
import { removeRecordIds, stillVisible } from './first-answer';
import { IdempotencyKey } from './idempotency-key';
import { isKeyTaken, StoredKey, type Outcome } from './stored-keys';

type Answers = Record<string, unknown>;

interface Mutation {
  context: SignedInContext;
  /** The mutation's key in the response: its alias or its name. */
  name: string;
  rule: RepeatRule | undefined;
  stored: StoredKey;
  run: () => Promise<Payload>;
}

/** A request with an Idempotency-Key. Each mutation either runs or repeats its first response. */
export class KeyedRequest {
  private position = 0;
  private readonly acted: { mutation: Mutation; result: unknown }[] = [];
  private readonly firstAnswers = new Map<string, unknown>();

  constructor(
    private readonly keyText: string,
    private readonly rules: RepeatRules,
  ) {}

  get isRepeat(): boolean {
    return this.firstAnswers.size > 0;
  }

  async resolve(
    context: SignedInContext,
    args: object,
    info: GraphQLResolveInfo,
    run: () => Promise<Payload>,
  ): Promise<Payload> {
    const key = new IdempotencyKey(context.viewer.id, this.keyText);
    const stored = new StoredKey(key, {
      position: this.position++,
      fingerprint: key.fingerprint(describeRequest(args, info)),
      isFromToken: context.viewer.token !== undefined,
    });
    const rule = this.rules[getNamedType(info.returnType).name];
    try {
      return await this.actOnce({ context, name: String(info.path.key), rule, stored, run });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { userErrors: error.problems.map(toUserError) };
    }
  }

  /** Stores each new response, and replaces each repeat's response with the first one. */
  async finish(answers: Answers): Promise<Answers> {
    for (const { mutation, result } of this.acted) {
      const { context, name, stored } = mutation;
      // The change has committed, so a failure here is only logged. A repeat needs only `result`.
      await stored
        .update(context.db, { result, answer: answers[name] ?? undefined })
        .catch((err: unknown) => context.logger.warn({ err }, 'Could not store a first answer'));
    }
    const shown = { ...answers };
    for (const [name, first] of this.firstAnswers) shown[name] = stillVisible(first, answers[name]);
    await removeRecordIds(shown);
    return shown;
  }

  private async actOnce(mutation: Mutation): Promise<Payload> {
    const { context, stored } = mutation;
    const earlier = await stored.find(context.db);
    if (earlier) return this.repeat(mutation, earlier);
    await stored.assertRoom(context.db);

    const payload = await this.act(mutation).catch((error: unknown) => {
      if (!isKeyTaken(error)) throw error;
    });
    if (payload?.userErrors.length === 0) return payload;

    // A duplicate request may have committed meanwhile, which may also be why this one was refused.
    const duplicate = await stored.find(context.db);
    if (duplicate) return this.repeat(mutation, duplicate);
    if (!payload) throw new Refusal({ code: 'NOT_FOUND', messageKey: 'accountGone' });
    return payload;
  }

  /**
   * Stores the key in the mutation's own transaction, so that neither a crash nor a duplicate
   * request can come between the change and its key.
   */
  private async act(mutation: Mutation): Promise<Payload> {
    const { context, rule, stored } = mutation;
    const { db } = context;
    let isStored = false;
    context.db = withStepBeforeCommit(db, async (transaction, result) => {
      if (!isStored) await stored.insert(transaction, { result: rule?.keep(result) });
      isStored = true;
    });
    const payload = await mutation.run().finally(() => (context.db = db));
    if (payload.userErrors.length > 0) return payload;

    const value: unknown = rule?.property && Reflect.get(payload, rule.property);
    const result = rule?.keep(value);
    if (!isStored) await stored.insert(db.manager, { result });
    if (rule) this.acted.push({ mutation, result });
    return payload;
  }

  private async repeat({ context, name, rule }: Mutation, first: Outcome): Promise<Payload> {
    if (!rule) throw new Refusal({ code: 'CONFLICT', messageKey: 'answerShownOnce' });
    context.loaders.clear();
    const payload = await rule.recall(context, first.result);
    this.firstAnswers.set(name, first.answer);
    return { ...payload, userErrors: [] };
  }
}
