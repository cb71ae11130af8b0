import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import PersonRemove from '@mui/icons-material/PersonRemoveOutlined';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RuledItem, RuledList } from '../../../ui/layout/ruled-list';
import type { WaitlistRowFragment } from '../session.generated';
import type { SessionProps } from './use-session-actions';
import { RemoveDialog } from './remove-dialog';
import { useApproveRequestMutation, useMoveOnWaitlistMutation } from './roster.generated';

export function Waitlist({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation('sessions');
  const [approve] = useApproveRequestMutation();
  const [move] = useMoveOnWaitlistMutation();
  const [removing, setRemoving] = useState<WaitlistRowFragment | null>(null);
  const { id, waitlist, requests } = session;
  const variablesFor = ({ player }: WaitlistRowFragment): { id: string; playerId: string } => ({
    id,
    playerId: player?.id ?? '',
  });

  function requestControls(entry: WaitlistRowFragment): ReactNode {
    const name = entry.characterName;
    return (
      <>
        <Button
          size="small"
          variant="contained"
          aria-label={t('waitlist.approveNamed', { name })}
          disabled={actions.pending}
          onClick={() => void actions.change(() => approve({ variables: variablesFor(entry) }))}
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

  function waitlistControls(entry: WaitlistRowFragment): ReactNode {
    const { characterName: name, position } = entry;
    const moveBy = (places: number): void =>
      void actions.change(() =>
        move({ variables: { ...variablesFor(entry), position: position + places } }),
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
      <EntryList title={t('waitlist.requests')} entries={requests} controlsOf={requestControls} />
      <EntryList
        title={t('waitlist.title')}
        entries={waitlist}
        controlsOf={session.viewerCanEdit ? waitlistControls : undefined}
      />
      {removing && (
        <RemoveDialog
          session={session}
          actions={actions}
          playerId={variablesFor(removing).playerId}
          name={removing.characterName}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}

interface EntryListProps {
  title: string;
  entries: WaitlistRowFragment[];
  controlsOf?: (entry: WaitlistRowFragment) => ReactNode;
}

function EntryList({ title, entries, controlsOf }: EntryListProps): ReactNode {
  const { t } = useTranslation('sessions');
  if (entries.length === 0) return null;

  function detailOf({
    characterClass,
    characterLevel,
    player,
    isInLevelRange,
  }: WaitlistRowFragment): string {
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
