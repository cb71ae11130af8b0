import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONDITIONS } from '../../../../rules/mechanics';
import { CONDITION_NUMBERS } from '../../../../rules/play';
import { Prose } from '../../ui/layout/prose';

/** Gives each condition's meaning. One paragraph takes less of the cheat sheet than a list. */
export function ConditionList({ isRunOn = false }: { isRunOn?: boolean }): ReactNode {
  const { t } = useTranslation('conditions');
  const lines = CONDITIONS.map(
    (mark) => `**${t(`name.${mark}`)}.** ${t(`meaning.${mark}`, CONDITION_NUMBERS)}`,
  );
  return <Prose text={isRunOn ? lines.join(' ') : `- ${lines.join('\n- ')}`} />;
}
