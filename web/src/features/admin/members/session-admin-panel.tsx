import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { GameSessionStatus } from '../../../../../rules/game-sessions';
import { useDebounced } from '../../../lib/forms/use-debounced';
import { ActionDialog } from '../../../ui/forms/action-dialog';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormSwitch } from '../../../ui/forms/form-switch';
import { Row } from '../../../ui/layout/layout';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import { linkToRows } from '../queries/links';
import {
  useAssignGameMasterMutation,
  useMembersNamedQuery,
  useReopenSessionMutation,
} from './members.generated';
import { SearchAndChoose } from './search-and-choose';

interface SessionProps {
  session: { id: string; status: GameSessionStatus; series: object | null };
}

/** The session's page follows its roster live, so it shows these changes by itself. */
export default function SessionAdminPanel({ session }: SessionProps): ReactNode {
  const { t } = useTranslation('club');
  const [asking, setAsking] = useState<'assign' | 'reopen' | null>(null);
  const [reopen] = useReopenSessionMutation({ variables: { gameSessionId: session.id } });
  const close = (): void => setAsking(null);
  return (
    <TitledPanel title={t('session.title')}>
      <Row>
        {session.status === 'CANCELLED' && (
          <Button variant="outlined" onClick={() => setAsking('reopen')}>
            {t('session.reopen')}
          </Button>
        )}
        {session.status !== 'COMPLETED' && (
          <Button variant="outlined" onClick={() => setAsking('assign')}>
            {t('session.assign')}
          </Button>
        )}
        <Button variant="outlined" href={linkToRows('seats', { gameSessionId: [session.id] })}>
          {t('session.seats')}
        </Button>
      </Row>
      {asking === 'assign' && <AssignDialog session={session} onClose={close} />}
      {asking === 'reopen' && (
        <ActionDialog
          title={t('session.reopen')}
          confirmLabel={t('session.reopen')}
          destructive={false}
          mutate={() => reopen()}
          onClose={close}
        >
          {t('session.reopenText')}
        </ActionDialog>
      )}
    </TitledPanel>
  );
}

function AssignDialog({ session, onClose }: SessionProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('club');
  const form = useForm({ defaultValues: { userId: '', andFollowing: false } });
  const [search, setSearch] = useState('');
  const settled = useDebounced(search);
  const query = useMembersNamedQuery({ variables: { search: settled }, fetchPolicy: 'no-cache' });
  const [assign] = useAssignGameMasterMutation();
  const users = settled === search ? query.data?.users?.nodes : undefined;

  return (
    <FormDialog
      form={form}
      title={t('session.assign')}
      confirmLabel={t('session.confirmAssign')}
      save={(values) => assign({ variables: { ...values, gameSessionId: session.id } })}
      onClose={onClose}
    >
      <Typography>{t('session.assignText')}</Typography>
      <SearchAndChoose
        form={form}
        name="userId"
        label={t('member.title')}
        search={search}
        onSearch={setSearch}
        query={query}
        options={users?.map(({ id, displayName, email }) => ({
          value: id,
          label: `${displayName} · ${email}`,
        }))}
      />
      {session.series && (
        <FormSwitch control={form.control} name="andFollowing" label={t('session.andFollowing')} />
      )}
    </FormDialog>
  );
}
