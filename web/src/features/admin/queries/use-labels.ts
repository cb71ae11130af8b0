import { useTranslation } from 'react-i18next';
import type { GmPreference, Role } from '../../../../../rules/access/roles';
import type { ColumnKind, ColumnName } from '../../../../../rules/bulk-queries';
import type { CampaignSeating } from '../../../../../rules/campaigns';
import type {
  Attendance,
  DiceSystem,
  GameSessionStatus,
  GameType,
} from '../../../../../rules/game-sessions';
import type { Language } from '../../../../../rules/languages';
import { formatLocalStart } from '../../../../../rules/scheduling/time-zones';
import { LANGUAGE_NAMES } from '../../../lib/i18n/language-names';
import { localeOf } from '../../../lib/i18n/locale';
import { SHORT_DATE_AND_TIME } from '../../../lib/time/dates';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';

interface Labels {
  columnLabel: (name: ColumnName) => string;
  valueLabel: (name: ColumnName, kind: ColumnKind, value: unknown) => string;
}

export function useLabels(): Labels {
  const { t, i18n } = useTranslation(['queries', 'sessions', 'profile']);
  const clock = useViewerClock();

  function valueLabel(name: ColumnName, kind: ColumnKind, value: unknown): string {
    if (kind === 'boolean') return t(value ? 'yes' : 'no');
    if (kind === 'instant') return clock.format(String(value), SHORT_DATE_AND_TIME);
    if (kind === 'localTime')
      return formatLocalStart(String(value), localeOf(i18n.language), SHORT_DATE_AND_TIME);
    if (name === 'role') return t(`profile:role.${value as Role}`);
    if (name === 'gmPreference') return t(`profile:preference.${value as GmPreference}`);
    if (name === 'attendance') return t(`attendance.${value as Attendance}`);
    if (name === 'seating') return t(`seating.${value as CampaignSeating}`);
    if (name === 'language') return LANGUAGE_NAMES[value as Language];
    if (name === 'status') return t(`sessions:status.${value as GameSessionStatus}`);
    if (name === 'gameType') return t(`sessions:gameType.${value as GameType}`);
    if (name === 'diceSystem') return t(`sessions:dice.${value as DiceSystem}`);
    return String(value);
  }
  return {
    columnLabel: (name) => t(`column.${name}`),
    valueLabel: (name, kind, value) => (value === null ? '' : valueLabel(name, kind, value)),
  };
}
