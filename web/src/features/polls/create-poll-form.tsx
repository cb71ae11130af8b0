import Alert from '@mui/material/Alert';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { MAX_LENGTH } from '../../../../rules/limits';
import { toLocalStart, type TimeZoneRules } from '../../../../rules/scheduling/time-zones';
import { showOnFields } from '../../lib/actions/failures';
import { useAction } from '../../lib/actions/use-action';
import { useHasEdits } from '../../lib/forms/use-has-edits';
import { urls } from '../../lib/navigation/urls';
import { useCreatePollMutation } from '../../lib/polls/create-poll.generated';
import { viewerTimeZone, zoneLabel } from '../../lib/time/dates';
import { useZoneRules } from '../../lib/time/use-zone-rules';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { QueryPlaceholder } from '../../ui/feedback/query-placeholder';
import { Form } from '../../ui/forms/form';
import { FormActions } from '../../ui/forms/form-actions';
import { FormField } from '../../ui/forms/form-field';
import { NO_POLL_CHOICES, PollFields, toPollInput } from '../../ui/forms/poll-fields';
import { usePollSubjectQuery } from './polls.generated';

type Subject = { campaignId: string } | { gameSessionId: string };

const USUAL_TIME = '19:00';

/** Asks a campaign for its next date, or a session's players for another. */
export function CreatePollForm({ subject }: { subject: Subject }): ReactNode {
  const { t } = useTranslation('errors');
  const isCampaign = 'campaignId' in subject;
  const id = isCampaign ? subject.campaignId : subject.gameSessionId;
  const query = usePollSubjectQuery({ variables: { id, isCampaign }, fetchPolicy: 'no-cache' });
  const zone = useZoneRules(viewerTimeZone());
  if (!query.data || !zone) return <QueryPlaceholder query={query} />;

  const { campaign, gameSession } = query.data;
  const title = campaign?.name ?? gameSession?.title;
  if (!title)
    return <Alert severity="error">{t(isCampaign ? 'campaignNotFound' : 'sessionNotFound')}</Alert>;
  const last = gameSession ?? campaign?.sessions.nodes[0];
  const time = last ? toLocalStart(new Date(last.scheduledAt), zone).slice(11) : USUAL_TIME;
  const back = isCampaign ? urls.campaign(id, 'dates') : urls.session(id);
  return <FilledForm subject={subject} zone={zone} back={back} defaultValues={{ title, time }} />;
}

interface FilledFormProps {
  subject: Subject;
  zone: TimeZoneRules;
  back: string;
  defaultValues: Record<'title' | 'time', string>;
}

function FilledForm({ subject, zone, back, defaultValues }: FilledFormProps): ReactNode {
  const { t } = useTranslation(['sessions', 'polls']);
  const navigate = useNavigate();
  const form = useForm({ defaultValues });
  const [choices, setChoices] = useState(NO_POLL_CHOICES);
  const { run, pending, failures, succeeded } = useAction();
  const [createPoll] = useCreatePollMutation();

  const submit = form.handleSubmit(async ({ title, time }) => {
    if (choices.days.length === 0) return;
    const input = { ...toPollInput(choices, time, zone), ...subject, title };
    await run(() => createPoll({ variables: { input } }), {
      onSuccess: ({ poll }) => navigate(urls.poll(poll?.id ?? ''), { replace: true }),
      onFailure: (found) => showOnFields(form, found),
    });
  });
  const hasEdits = (useHasEdits(form) || choices.days.length > 0) && !succeeded;

  return (
    <Form hasEdits={hasEdits} onSubmit={submit}>
      <FormField
        control={form.control}
        name="title"
        label={t('form.title')}
        maxLength={MAX_LENGTH.sessionTitle}
        required
      />
      <PollFields
        choices={choices}
        onChange={setChoices}
        asksGroupSize={false}
        showsErrors={form.formState.isSubmitted}
      >
        <FormField
          control={form.control}
          name="time"
          type="time"
          label={t('form.time')}
          helperText={t('polls:yourZone', { zone: zoneLabel(zone.name) })}
          required
        />
      </PollFields>
      <FailureAlert failures={failures} />
      <FormActions submitLabel={t('poll.ask')} pending={pending || succeeded} cancel={back} />
    </Form>
  );
}
