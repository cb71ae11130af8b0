import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useEffect, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { MAX_AWARD, SUGGESTED_EXPERIENCE } from '../../../../../rules/play';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import { changedFields } from '../../../lib/forms/changed-fields';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import type { RosterSeatFragment, SessionDetailFragment } from '../session.generated';
import { useCompleteSessionMutation, useCompletionHelpQuery } from './completion.generated';

interface SessionToComplete extends Pick<SessionDetailFragment, 'id' | 'status' | 'recap'> {
  seats: Pick<RosterSeatFragment, 'id' | 'characterName' | 'attendance' | 'experienceAwarded'>[];
}

export default function CompleteSessionButton({
  session,
}: {
  session: SessionToComplete;
}): ReactNode {
  const { t } = useTranslation('hosting');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        {t(session.status === 'COMPLETED' ? 'recap.edit' : 'complete.action')}
      </Button>
      {isOpen && <CompleteSessionDialog session={session} onClose={() => setOpen(false)} />}
    </>
  );
}

export function CompleteSessionDialog({
  session,
  onClose,
}: {
  session: SessionToComplete;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['hosting', 'common', 'errors']);
  const [complete] = useCompleteSessionMutation();
  // The session is captured when the dialog opens, so a roster change cannot shift the typed
  // values.
  const [{ seats, status, recap: openedRecap }] = useState(session);
  const absent = seats.filter(({ attendance }) => attendance === 'ABSENT');
  const seatsToAward = seats.filter((seat) => !absent.includes(seat));
  const form = useForm({
    defaultValues: {
      recap: openedRecap ?? '',
      awards: seatsToAward.map(({ id, experienceAwarded }) => ({
        seatId: id,
        replaces: experienceAwarded,
        experience: String(experienceAwarded ?? SUGGESTED_EXPERIENCE.session),
      })),
    },
  });
  const isFirstTime = status !== 'COMPLETED';
  const { data } = useCompletionHelpQuery({
    variables: { id: session.id },
    fetchPolicy: 'no-cache',
    skip: !isFirstTime,
  });
  const waitingCount = data?.table?.waitingCount ?? 0;
  const draft = data?.table?.recapDraft;
  useEffect(() => {
    if (draft && !form.getValues('recap')) form.setValue('recap', draft);
  }, [draft, form]);
  const scripted = data?.table?.adventure?.script.experience;
  const isByMilestone = data?.table?.gameSession.campaign?.levelling === 'MILESTONE';
  const suggested = isByMilestone ? 0 : scripted;
  useEffect(() => {
    if (suggested === undefined) return;
    for (const index of form.getValues('awards').keys()) {
      if (!form.getFieldState(`awards.${index}.experience`).isDirty)
        form.setValue(`awards.${index}.experience`, String(suggested));
    }
  }, [suggested, form]);
  const boostsOf = (seatId: string): string | undefined =>
    data?.table?.gameSession.seats
      .find(({ id }) => id === seatId)
      ?.character?.experienceBoosts.join(' ');

  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title={t(isFirstTime ? 'complete.action' : 'recap.edit')}
      confirmLabel={t(isFirstTime ? 'complete.action' : 'common:actions.save')}
      save={({ recap, awards: typed }) => {
        const awards = typed
          .map((award) => ({ ...award, experience: parseWholeNumber(award.experience) ?? 0 }))
          .filter(({ experience, replaces }) => experience !== replaces);
        const input = { ...changedFields({ recap: openedRecap ?? '' }, { recap }), awards };
        return complete({ variables: { id: session.id, input } });
      }}
    >
      <div>{t(isFirstTime ? 'complete.text' : 'complete.editText')}</div>
      {waitingCount > 0 && (
        <Alert severity="warning">{t('complete.waiting', { count: waitingCount })}</Alert>
      )}
      <FormField
        control={form.control}
        name="recap"
        label={t('complete.recap')}
        helperText={t('complete.recapHint')}
        multiline
        minRows={3}
        maxLength={MAX_LENGTH.recap}
      />
      {seatsToAward.map(({ id, characterName: name }, index) => (
        <FormField
          key={id}
          control={form.control}
          name={`awards.${index}.experience`}
          label={t('complete.experience', { name })}
          range={{ min: 0, max: MAX_AWARD }}
          required
          helperText={[
            index === 0 &&
              (isByMilestone
                ? t('complete.byMilestone')
                : t('complete.experienceHint', {
                    ...SUGGESTED_EXPERIENCE,
                    session: scripted ?? SUGGESTED_EXPERIENCE.session,
                  })),
            boostsOf(id),
          ]
            .filter(Boolean)
            .join(' ')}
        />
      ))}
      {absent.map(({ id, characterName: name }) => (
        <Typography key={id} color="textSecondary">
          {t('complete.absent', { name })}
        </Typography>
      ))}
    </FormDialog>
  );
}
