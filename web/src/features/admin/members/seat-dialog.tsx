import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useDebounced } from '../../../lib/forms/use-debounced';
import { SHORT_DATE_AND_TIME } from '../../../lib/time/dates';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import {
  useSeatMemberMutation,
  useSessionsWithRoomQuery,
  type MemberCharacterFragment,
  type MemberSeatFragment,
} from './members.generated';
import { SearchAndChoose } from './search-and-choose';

interface SeatDialogProps {
  characters: MemberCharacterFragment[];
  /** The seats that the member already has. */
  seats: MemberSeatFragment[];
  /** The member is moved out of this seat. */
  from?: MemberSeatFragment;
  onDone: () => unknown;
  onClose: () => void;
}

export function SeatDialog({
  characters,
  seats,
  from,
  onDone,
  onClose,
}: SeatDialogProps): ReactNode {
  const { t } = useTranslation('club');
  const clock = useViewerClock();
  const form = useForm({
    defaultValues: { gameSessionId: '', characterId: from?.characterId ?? characters[0]?.id ?? '' },
  });
  const [search, setSearch] = useState('');
  const [now] = useState(() => new Date().toISOString());
  const settled = useDebounced(search);
  const query = useSessionsWithRoomQuery({
    variables: { search: settled, now },
    fetchPolicy: 'no-cache',
  });
  const [seat] = useSeatMemberMutation();

  const sessions = settled === search ? query.data?.gameSessions?.nodes : undefined;
  const options = sessions
    ?.filter(({ id }) => !seats.some(({ gameSessionId }) => gameSessionId === id))
    .map(({ id, title, scheduledAt }) => ({
      value: id,
      label: `${title} · ${clock.format(scheduledAt, SHORT_DATE_AND_TIME)}`,
    }));

  return (
    <FormDialog
      form={form}
      title={from ? t('seat.moveTitle', { title: from.sessionTitle }) : t('seat.title')}
      confirmLabel={t(from ? 'seat.move' : 'seat.confirm')}
      save={(values) => seat({ variables: { ...values, fromGameSessionId: from?.gameSessionId } })}
      onSuccess={onDone}
      onClose={onClose}
    >
      <Typography>{t('seat.text')}</Typography>
      <SearchAndChoose
        form={form}
        name="gameSessionId"
        label={t('seat.session')}
        search={search}
        onSearch={setSearch}
        query={query}
        options={options}
      />
      <FormField
        control={form.control}
        name="characterId"
        label={t('seat.character')}
        required
        options={characters.map(({ id, name }) => ({ value: id, label: name }))}
      />
    </FormDialog>
  );
}
