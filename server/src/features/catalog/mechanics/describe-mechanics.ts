import type { Effect, Gate, Mechanics } from '../../../../../rules/mechanics';
import type { Translate } from '../../../platform/translations';

/** Who gave an effect, who has it, and its ability. That is empty if it has just been named. */
export type EffectNames = Record<'actor' | 'holder' | 'source', string>;

export function withSign(amount: string | number): string {
  const text = String(amount);
  return text.startsWith('-') ? `−${text.slice(1)}` : `+${text}`;
}

function describeOperation(t: Translate, effect: Effect, names: EffectNames): string {
  const { adjust, modify, mark, clear, override, by = '0', times, skill = '' } = effect;
  const amount = times ? `${withSign(by)} × ${times}` : withSign(by);
  if (adjust) return t(`effect.adjust.${adjust}`, { amount, value: by });
  if (modify) return t(`effect.modify.${modify}`, { amount });
  if (override) return t(`effect.override.${override}`, { value: by, skill, ...names });
  if (mark === 'AFFECTED' && !names.source) return t('effect.underIt');
  const marked = t(`effect.mark.${mark ?? clear ?? 'AFFECTED'}`, names);
  return clear ? t('effect.clear', { what: marked }) : marked;
}

/** Returns a phrase such as "+2 on CHARM rolls, until the scene ends". */
export function describeEffect(t: Translate, effect: Effect, names: EffectNames): string {
  const { modify, mark, skills, onlyAttacks, until, condition } = effect;
  let what = describeOperation(t, effect, names);
  if (effect.isSpiritual) what = t('effect.spiritual', { what });
  if (skills) what = t('effect.onSkills', { what, skills: skills.join('/') });
  if (onlyAttacks && !mark) what = t('effect.onAttacks', { what });
  if (modify === 'ROLL' && !skills && !onlyAttacks) what = t('effect.onRolls', { what });
  if (until && until !== 'CLEARED') what = `${what}, ${t(`effect.until.${until}`, names)}`;
  return condition ? t('effect.if', { what, condition }) : what;
}

function describeGate(t: Translate, { kind, skill, against, difficulty }: Gate): string {
  if (kind === 'CHECK') return t(`mechanics.check.${difficulty ?? 'normal'}`, { skill });
  return t(`mechanics.${kind}`, { skill, against: against ?? skill });
}

/** Reads mechanics back as sentences. `source` is the name of the entry that has them. */
export function describeMechanics(t: Translate, mechanics: Mechanics, source: string): string {
  const { trigger, limit, target, range, gate, effects = [] } = mechanics;
  const actor = t('mechanics.actor');
  const results = effects.map((effect) => {
    const isForTarget = target && !effect.toSelf && effect.until !== 'THIS_ROLL';
    const holder = isForTarget ? t('mechanics.target') : actor;
    const what = describeEffect(t, effect, { actor, holder, source });
    return t(`mechanics.when.${effect.when ?? 'ANY'}`, { who: holder, what });
  });
  const sentences = [
    trigger && t(`mechanics.trigger.${trigger}`),
    limit && t(`mechanics.limit.${limit}`),
    target && t(`mechanics.targets.${target}`),
    target && range && t(`mechanics.range.${range}`),
    gate && describeGate(t, gate),
    ...results,
  ];
  return sentences.filter(Boolean).join(' ');
}
