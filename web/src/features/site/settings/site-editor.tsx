import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { parseLocalTime } from '../../../../../rules/scheduling/dates';
import { SiteDocument } from '../../../lib/site/site.generated';
import { QueryPlaceholder } from '../../../ui/feedback/query-placeholder';
import { EditorForm } from '../../../ui/forms/editor/editor-form';
import { Field } from '../../../ui/forms/editor/field';
import { ListField } from '../../../ui/forms/editor/list-field';
import { FormSwitch } from '../../../ui/forms/form-switch';
import { CardGrid } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import { useSiteSettingsQuery, useUpdateSiteSettingsMutation } from './site-settings.generated';
import { BLANK_EVENT, siteInputOf, siteValuesOf, type SiteValues } from './site-values';

const ADDRESS = { type: 'url', maxLength: MAX_LENGTH.webAddress };

export function SiteEditor(): ReactNode {
  const { t } = useTranslation('admin');
  const query = useSiteSettingsQuery({ fetchPolicy: 'no-cache' });
  const [update] = useUpdateSiteSettingsMutation({ refetchQueries: [SiteDocument] });
  const [savedVersion, setSavedVersion] = useState(0);
  const settings = (query.data ?? query.previousData)?.siteSettings;
  if (!settings) return <QueryPlaceholder query={query} />;

  const expectedVersion = Math.max(settings.version, savedVersion);
  async function reloadAfterConflict(): Promise<SiteValues | null> {
    const latest = (await query.refetch()).data?.siteSettings;
    return latest ? siteValuesOf(latest) : null;
  }

  return (
    <Panel sx={{ maxWidth: 820, '&&': { pt: 3, pb: 0.5 } }}>
      <EditorForm
        initial={siteValuesOf(settings)}
        save={(values) => update({ variables: { input: siteInputOf(values), expectedVersion } })}
        reloadAfterConflict={reloadAfterConflict}
        onSaved={({ siteSettings }) => setSavedVersion(siteSettings?.version ?? 0)}
        submitLabel={t('form.save')}
        savedText={t('site.saved')}
        describeFailure={(reason) => t('site.saveFailed', { reason })}
      >
        <Field
          name="chatInviteUrl"
          label={t('site.chat')}
          helperText={t('site.chatHint')}
          {...ADDRESS}
        />
        <Field
          name="characterSheetUrl"
          label={t('site.sheet')}
          helperText={t('site.sheetHint')}
          {...ADDRESS}
        />
        <ListField
          heading="h2"
          name="socialLinks"
          title={t('site.links')}
          addLabel={t('site.addLink')}
          blank={{ label: '', url: '' }}
          titleField="label"
          renderRow={(prefix) => (
            <>
              <Field name={`${prefix}label`} label={t('site.name')} required />
              <Field name={`${prefix}url`} label={t('site.address')} required {...ADDRESS} />
            </>
          )}
        />
        <ListField
          heading="h2"
          name="credits"
          title={t('site.credits')}
          addLabel={t('site.addCredit')}
          blank={{ name: '', role: '' }}
          titleField="name"
          renderRow={(prefix) => (
            <>
              <Field name={`${prefix}name`} label={t('site.name')} required />
              <Field name={`${prefix}role`} label={t('site.role')} required />
            </>
          )}
        />
        <ListField
          heading="h2"
          name="events"
          title={t('site.events')}
          addLabel={t('site.addEvent')}
          blank={BLANK_EVENT}
          titleField="title"
          renderRow={(prefix) => <EventFields prefix={prefix} />}
        />
      </EditorForm>
    </Panel>
  );
}

function EventFields({ prefix }: { prefix: string }): ReactNode {
  const { t } = useTranslation(['admin', 'errors']);
  const { control } = useFormContext();
  return (
    <>
      <Field
        name={`${prefix}title`}
        label={t('site.eventTitle')}
        required
        maxLength={MAX_LENGTH.sessionTitle}
      />
      <Field name={`${prefix}description`} label={t('site.description')} multiline />
      <CardGrid min={230} fit gap={2.5}>
        <Field
          name={`${prefix}location`}
          label={t('site.location')}
          maxLength={MAX_LENGTH.sessionLocation}
        />
        <Field
          name={`${prefix}startsAt`}
          label={t('site.startsAt')}
          helperText={t('site.startsAtHint')}
          type="datetime-local"
          check={(value) =>
            value && !parseLocalTime(value) ? t('errors:startInvalid') : undefined
          }
        />
      </CardGrid>
      <Field name={`${prefix}registrationUrl`} label={t('site.registration')} {...ADDRESS} />
      <Field name={`${prefix}ticketUrl`} label={t('site.tickets')} {...ADDRESS} />
      <FormSwitch control={control} name={`${prefix}isExample`} label={t('site.isExample')} />
    </>
  );
}
