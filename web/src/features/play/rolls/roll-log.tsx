import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LiveList } from '../../../lib/live/use-live-list';
import { formatTime } from '../../../lib/time/dates';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import { ShowMore } from '../../../ui/layout/show-more';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { LoggedRollFragment, RollPageFragment } from '../table.generated';
import { RerollButton } from './reroll-button';
import { RollResult } from './roll-result';

interface RollLogProps extends Pick<LiveList<LoggedRollFragment>, 'fetchEarlier'> {
  rolls: RollPageFragment;
  canReroll: boolean;
}

export function RollLog({
  rolls: { nodes, pageInfo },
  canReroll,
  fetchEarlier,
}: RollLogProps): ReactNode {
  const { t, i18n } = useTranslation('table');
  const ownLatest = canReroll ? nodes.find(({ isViewersOwn }) => isViewersOwn) : undefined;
  return (
    <TitledPanel title={t('log.title')} lead={nodes.length === 0 && t('log.none')}>
      <Box
        role="log"
        aria-label={t('log.title')}
        tabIndex={nodes.length > 0 ? 0 : undefined}
        sx={{ maxHeight: { xs: 320, md: 640 }, overflowY: 'auto' }}
      >
        <RuledList>
          {nodes.map((roll) => (
            <RuledItem
              key={roll.id}
              title={[roll.characterName ?? roll.rollerName ?? t('log.formerMember'), roll.label]
                .filter(Boolean)
                .join(' · ')}
              detail={formatTime(roll.createdAt, i18n.language)}
              below={
                <>
                  <RollResult roll={roll} />
                  {roll === ownLatest && <RerollButton id={roll.id} />}
                </>
              }
            >
              {roll.isSecret && <Chip size="small" label={t('log.secret')} />}
              {roll.replacesId && <Chip size="small" label={t('log.rerolled')} />}
            </RuledItem>
          ))}
        </RuledList>
      </Box>
      <ShowMore pageInfo={pageInfo} loading={false} fetchMore={fetchEarlier} />
    </TitledPanel>
  );
}
