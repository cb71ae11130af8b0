import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { TOPIC_LIMITS } from '../../../../../rules/game-sessions';
import { FormDialog } from '../../../ui/forms/form-dialog';
import { FormField } from '../../../ui/forms/form-field';
import { Row } from '../../../ui/layout/layout';
import { TitledPanel } from '../../../ui/layout/titled-panel';
import type { SessionProps } from '../roster/use-session-actions';
import { useGeneralTopicsQuery, useSetAvoidedTopicsMutation } from './topics.generated';

function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim());
}

export function OwnTopics({ session, actions }: SessionProps): ReactNode {
  const { t } = useTranslation('hosting');
  const [isEditing, setEditing] = useState(false);
  const topics = session.viewerAvoidedTopics;
  return (
    <TitledPanel
      title={t('topics.title')}
      lead={
        topics.length > 0 ? t('topics.yours', { topics: topics.join(', ') }) : t('topics.ownLead')
      }
      action={
        <Button size="small" variant="outlined" onClick={() => setEditing(true)}>
          {t('topics.edit')}
        </Button>
      }
    >
      {isEditing && (
        <TopicsDialog session={session} actions={actions} onClose={() => setEditing(false)} />
      )}
    </TitledPanel>
  );
}

function TopicsDialog({
  session,
  actions,
  onClose,
}: SessionProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('hosting');
  const form = useForm({ defaultValues: { topics: session.viewerAvoidedTopics.join('\n') } });
  const [save] = useSetAvoidedTopicsMutation();
  const general = useGeneralTopicsQuery({ fetchPolicy: 'no-cache' }).data?.generalTopics ?? [];
  const add = (topic: string): void =>
    form.setValue(
      'topics',
      [...new Set([...linesOf(form.getValues('topics')), topic])].join('\n'),
      { shouldDirty: true },
    );

  return (
    <FormDialog
      form={form}
      title={t('topics.title')}
      confirmLabel={t('topics.save')}
      save={({ topics }) => save({ variables: { id: session.id, topics: linesOf(topics) } })}
      onSuccess={actions.resync}
      onClose={onClose}
    >
      {t('topics.explanation', { hours: TOPIC_LIMITS.shownHoursBefore })}
      <FormField
        control={form.control}
        name="topics"
        label={t('topics.label')}
        helperText={t('topics.hint', { max: TOPIC_LIMITS.perPlayer })}
        multiline
        minRows={3}
      />
      <Row role="group" aria-label={t('topics.suggestions')} sx={{ gap: 0.75 }}>
        {general.map((topic) => (
          <Chip key={topic} size="medium" label={topic} onClick={() => add(topic)} />
        ))}
      </Row>
    </FormDialog>
  );
}
