import { SPEND_COSTS } from '../../../../../rules/play';
import type { Translate } from '../../../platform/translations';
import type { CheckContent, EntryContent, NoteContent, OutcomeContent } from './entry-content';

/** Says what an entry records, in plain sentences. */
export function textOfEntry(t: Translate, content: EntryContent): string {
  if (content.kind === 'OUTCOME') return textOfOutcome(t, content);
  return content.kind === 'CHECK' ? textOfCheck(t, content) : textOfNote(t, content);
}

function textOfNote(t: Translate, note: NoteContent): string {
  switch (note.kind) {
    case 'ROUND':
    case 'TURN':
      return t(`feed.${note.kind}`, { round: note.round, name: note.name });
    case 'FIGHT_ENDED':
    case 'FIGHT_RESUMED':
      return t(`feed.${note.kind}`);
    case 'REVEAL':
      return note.text;
    case 'SPEND':
      return t(`feed.spend.${note.spend}`, { name: note.name, cost: SPEND_COSTS[note.spend] });
    case 'GIFT': {
      const { name, money, narrativeControl, item } = note;
      const gifts = [
        item,
        money > 0 && t('feed.money', { amount: money }),
        narrativeControl > 0 && t('feed.narrativeControl', { amount: narrativeControl }),
      ];
      return t('feed.gift', { name, gifts: gifts.filter(Boolean).join(', ') });
    }
  }
}

function textOfCheck(t: Translate, { skill, difficulty, asked }: CheckContent): string {
  const names = asked.map(({ name }) => name).join(', ');
  return t(`feed.check.${difficulty}`, { names, skill });
}

function textOfOutcome(t: Translate, { actor, action, results }: OutcomeContent): string {
  if (results.length === 0) return t('feed.uses', { name: actor.name, action: action.name });
  return results.map((result) => textOfResult(t, actor.name, result)).join(' ');
}

function textOfResult(
  t: Translate,
  name: string,
  { target, contest, hp }: OutcomeContent['results'][number],
): string {
  const amount = Math.abs(hp);
  if (!contest) return t('feed.heals', { name, target: target.name, amount });
  const totals = { own: contest.total, other: contest.opposingTotal ?? 0 };
  const verdict = t(contest.isSuccess ? 'feed.hits' : 'feed.misses', {
    name,
    target: target.name,
    ...totals,
  });
  return hp === 0 ? verdict : `${verdict} ${t('feed.damage', { amount })}`;
}
