import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { parseLocalTime } from '../../../../rules/scheduling/dates';
import { instantInSeries } from '../../../../rules/scheduling/series';
import { viewerTimeZone } from '../../lib/time/dates';
import { useViewerClock } from '../../lib/time/use-viewer-clock';
import { useZoneRules } from '../../lib/time/use-zone-rules';
import { FormDialog } from '../../ui/forms/form-dialog';
import { FormField } from '../../ui/forms/form-field';
import { useSuggestPollDateMutation, type PollViewFragment } from './polls.generated';

export function SuggestDialog({
  poll,
  onClose,
}: {
  poll: PollViewFragment;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['polls', 'sessions', 'common']);
  const clock = useViewerClock();
  const zone = useZoneRules(viewerTimeZone());
  const [suggest] = useSuggestPollDateMutation();
  const usualTime = clock.localStartAt(poll.options[0]?.startsAt ?? '').slice(11);
  const form = useForm({ defaultValues: { date: '', time: usualTime } });

  function save({ date, time }: Record<'date' | 'time', string>): ReturnType<typeof suggest> {
    const localStart = `${date}T${time}`;
    const instant = zone ? instantInSeries(localStart, zone) : new Date(localStart);
    return suggest({ variables: { pollId: poll.id, startsAt: instant.toISOString() } });
  }

  return (
    <FormDialog
      form={form}
      title={t('suggest')}
      confirmLabel={t('common:actions.add')}
      save={save}
      onClose={onClose}
    >
      <FormField
        control={form.control}
        name="date"
        type="date"
        label={t('sessions:form.date')}
        check={(date) => (parseLocalTime(`${date}T00:00`) ? undefined : t('common:badDate'))}
        required
      />
      <FormField
        control={form.control}
        name="time"
        type="time"
        label={t('sessions:form.time')}
        required
      />
    </FormDialog>
  );
}
