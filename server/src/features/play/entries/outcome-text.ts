import type { Outcome } from '../../../../../rules/dice/rolls';
import { afterAnswers, changesAnything, type Change } from '../../../../../rules/effects/changes';
import { isDamage, type Step } from '../../../../../rules/effects/plan-action';
import type { Translate } from '../../../platform/translations';
import { describeEffect } from '../../catalog/mechanics/describe-mechanics';
import type { OutcomeContent } from './entry-content';

/** What everyone can do has no name of its own, so each language names it. */
export function nameOfAction(
  t: Translate,
  { name, source }: Pick<OutcomeContent['action'], 'name' | 'source'>,
): string {
  const isBasic = source === 'UNARMED' || source === 'IMPROVISED' || source === 'HELP_UP';
  return isBasic ? t(`feed.action.${source}`) : name;
}

/** Returns a phrase such as "−3 HP", with an adjustment's amount as it was rolled. */
export function textOfChange(t: Translate, content: OutcomeContent, change: Change): string {
  const { effect, amount, target } = change;
  const rolled = effect.adjust ? { adjust: effect.adjust, by: String(amount) } : effect;
  const names = {
    actor: content.actor.name,
    holder: target.name,
    source: content.action.isAttack ? content.action.name : '',
  };
  return describeEffect(t, rolled, names);
}

function textOfRoll(
  t: Translate,
  { actor, action }: OutcomeContent,
  { defender, attempt }: Step,
  { isSuccess, total, opposingTotal }: Outcome,
): string {
  if (opposingTotal === null) return t(isSuccess ? 'feed.success' : 'feed.failure');
  const target = defender?.name ?? t('feed.opponent');
  const facts = { name: actor.name, target, own: total, other: opposingTotal };
  if (action.isAttack && attempt && 'size' in attempt.plan)
    return t(isSuccess ? 'feed.hitsInPool' : 'feed.missesInPool', facts);
  if (action.isAttack) return t(isSuccess ? 'feed.hits' : 'feed.misses', facts);
  return t(isSuccess ? 'feed.wins' : 'feed.loses', facts);
}

/** Says what happened in plain sentences: "Razor hits the Calf: 8 beats 5. 4 damage." */
export function textOfOutcome(t: Translate, content: OutcomeContent): string {
  const { actor, action, steps, rolls } = content;
  const { name } = actor;
  const changes = content.changes.map((change) => afterAnswers(change, actor));
  const untold = new Set(changes.filter(changesAnything));
  const isCure = ({ effect }: Change): boolean => effect.adjust === 'HP' && !isDamage(effect);
  if (changes.length > 0 && changes.every(isCure) && !rolls.some(Boolean)) {
    const cures = changes.map(({ target, amount }) => ({ name, target: target.name, amount }));
    return cures.map((cure) => t('feed.heals', cure)).join(' ');
  }

  const sentences = action.isAttack
    ? []
    : [t('feed.uses', { name, action: nameOfAction(t, action) })];
  steps.forEach((step, index) => {
    const outcome = rolls[index];
    if (outcome) sentences.push(textOfRoll(t, content, step, outcome));
    const hit = [...untold].find(
      ({ effect, target }) => isDamage(effect) && target.id === step.defender?.id,
    );
    if (!action.isAttack || !hit) return;
    untold.delete(hit);
    sentences.push(t('feed.damage', { amount: -hit.amount }));
  });
  for (const change of untold) {
    const what = textOfChange(t, content, change);
    sentences.push(t('feed.result', { name: change.target.name, what }));
  }
  for (const downed of content.downed ?? []) sentences.push(t('feed.down', { name: downed }));
  return sentences.join(' ');
}
