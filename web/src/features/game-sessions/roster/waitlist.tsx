import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import PersonRemove from '@mui/icons-material/PersonRemoveOutlined';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import type { WaiterFragment } from '../session.generated';
import type { SessionProps } from '../use-session-actions';
import { RemoveDialog } from './remove-dialog';
import { useApproveRequestMutation, useMoveOnWaitlistMutation } from './roster.generated';

export function Waitlist({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation('sessions');
  const [approve] = useApproveRequestMutation();
  const [move] = useMoveOnWaitlistMutation();
  const [removing, setRemoving] = useState<WaiterFragment | null>(null);
  const { id, waitlist, requests } = session;
  const whoIs = ({ player }: WaiterFragment): { id: string; playerId: string } => ({
    id,
    playerId: player?.id ?? '',
  });

  function requestControls(entry: WaiterFragment): ReactNode {
    const name = entry.characterName;
    return (
      <>
        <Button
          size="small"
          variant="contained"
          aria-label={t('waitlist.approveNamed', { name })}
          disabled={actions.pending}
          onClick={() => void actions.change(() => approve({ variables: whoIs(entry) }))}
        >
          {t('waitlist.approve')}
        </Button>
        <Button
          size="small"
          color="error"
          aria-label={t('waitlist.declineNamed', { name })}
          onClick={() => setRemoving(entry)}
        >
          {t('waitlist.decline')}
        </Button>
      </>
    );
  }

  function lineControls(entry: WaiterFragment): ReactNode {
    const { characterName: name, position } = entry;
    const moveBy = (places: number): void =>
      void actions.change(() =>
        move({ variables: { ...whoIs(entry), position: position + places } }),
      );
    return (
      <>
        <IconButton
          size="small"
          aria-label={t('waitlist.moveUp', { name })}
          disabled={actions.pending || position === 1}
          onClick={() => moveBy(-1)}
        >
          <ArrowUpward fontSize="small" />
        </IconButton>
        <IconButton
          size="small"
          aria-label={t('waitlist.moveDown', { name })}
          disabled={actions.pending || position === waitlist.length}
          onClick={() => moveBy(1)}
        >
          <ArrowDownward fontSize="small" />
        </IconButton>
        <IconButton
          size="small"
          aria-label={t('roster.remove', { name })}
          onClick={() => setRemoving(entry)}
        >
          <PersonRemove fontSize="small" />
        </IconButton>
      </>
    );
  }

  return (
    <>
      <Line title={t('waitlist.requests')} entries={requests} controlsOf={requestControls} />
      <Line
        title={t('waitlist.title')}
        entries={waitlist}
        controlsOf={session.viewerCanEdit ? lineControls : undefined}
      />
      {removing && (
        <RemoveDialog
          session={session}
          actions={actions}
          playerId={whoIs(removing).playerId}
          name={removing.characterName}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}

interface LineProps {
  title: string;
  entries: WaiterFragment[];
  controlsOf?: (entry: WaiterFragment) => ReactNode;
}

function Line({ title, entries, controlsOf }: LineProps): ReactNode {
  const { t } = useTranslation('sessions');
  if (entries.length === 0) return null;

  function detailOf({
    characterClass,
    characterLevel,
    player,
    isInLevelRange,
  }: WaiterFragment): string {
    const lines = [
      t('roster.character', { class: characterClass, level: characterLevel }),
      t('roster.playedBy', { name: player?.displayName ?? t('formerMember') }),
      !isInLevelRange && t('waitlist.outOfRange'),
    ];
    return lines.filter(Boolean).join('\n');
  }

  return (
    <div>
      <Typography variant="h3" sx={{ mb: 1 }}>
        {title}
      </Typography>
      <RuledList label={title}>
        {entries.map((entry) => (
          <RuledItem
            key={entry.id}
            title={`${entry.position}. ${entry.characterName}`}
            detail={detailOf(entry)}
          >
            {controlsOf?.(entry)}
          </RuledItem>
        ))}
      </RuledList>
    </div>
  );
}
