import { useTranslation } from 'react-i18next';
import type { ColumnKind, ColumnName } from '../../../../../rules/bulk-queries';
import type { DiceSystem, GameSessionStatus, GameType } from '../../../../../rules/game-sessions';
import type { Language } from '../../../../../rules/languages';
import type { Role } from '../../../../../rules/roles';
import { formatShortDateTime } from '../../../lib/dates';
import { LANGUAGE_NAMES } from '../../../lib/i18n/language-names';

interface Labels {
  ofColumn: (name: ColumnName) => string;
  ofValue: (name: ColumnName, kind: ColumnKind, value: unknown) => string;
}

export function useLabels(): Labels {
  const { t, i18n } = useTranslation(['queries', 'sessions', 'profile']);

  function ofValue(name: ColumnName, kind: ColumnKind, value: unknown): string {
    if (kind === 'boolean') return t(value ? 'yes' : 'no');
    if (kind === 'instant') return formatShortDateTime(String(value), i18n.language);
    if (name === 'role') return t(`profile:role.${value as Role}`);
    if (name === 'language') return LANGUAGE_NAMES[value as Language];
    if (name === 'status') return t(`sessions:status.${value as GameSessionStatus}`);
    if (name === 'gameType') return t(`sessions:gameType.${value as GameType}`);
    if (name === 'diceSystem') return t(`sessions:dice.${value as DiceSystem}`);
    return String(value);
  }
  return { ofColumn: (name) => t(`column.${name}`), ofValue };
}
