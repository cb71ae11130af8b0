import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STAT_NAMES } from '../../../../../../rules/sheet/stats';
import { localeOf } from '../../../../lib/i18n/locale';
import { RuledItem, RuledList } from '../../../../ui/layout/ruled-list';
import { TitledPanel } from '../../../../ui/layout/titled-panel';
import type { SheetProps } from '../sheet-props';

export function StatsPanel({ sheet }: SheetProps): ReactNode {
  const { t, i18n } = useTranslation(['sheet', 'common']);
  const rows = [
    ...STAT_NAMES.map((stat) => ({
      number: stat,
      name: t(`common:game.stat.${stat}`),
      value: sheet.stats[stat],
    })),
    { number: 'maxHp', name: t('numbers.maxHp'), value: sheet.maxHp },
    { number: 'defence', name: t('common:game.defence'), value: sheet.defence },
  ];

  function explain(number: string): string {
    const parts = sheet.numberParts.filter((part) => part.number === number);
    const phrases = parts.map(({ source, amount }, index) => {
      const signDisplay = index === 0 ? 'auto' : 'always';
      return t(`numbers.source.${source}`, {
        amount: amount.toLocaleString(localeOf(i18n.language), { signDisplay }),
      });
    });
    return phrases.join(', ');
  }

  return (
    <TitledPanel title={t('numbers.title')}>
      <RuledList>
        {rows.map(({ number, name, value }) => (
          <RuledItem key={number} title={name} detail={explain(number)}>
            <strong style={{ fontSize: '1.4rem' }}>{value}</strong>
          </RuledItem>
        ))}
      </RuledList>
    </TitledPanel>
  );
}
