import { useState, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { SiteDocument } from '../../../lib/site/site.generated';
import { isDay } from '../../../lib/time/dates';
import { Waiting } from '../../../ui/feedback/query-placeholder';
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
  if (!settings) return <Waiting query={query} />;

  const expectedVersion = Math.max(settings.version, savedVersion);
  async function catchUp(): Promise<SiteValues | null> {
    const latest = (await query.refetch()).data?.siteSettings;
    return latest ? siteValuesOf(latest) : null;
  }

  return (
    <Panel sx={{ maxWidth: 820, '&&': { pt: 3, pb: 0.5 } }}>
      <EditorForm
        initial={siteValuesOf(settings)}
        save={(values) => update({ variables: { input: siteInputOf(values), expectedVersion } })}
        catchUp={catchUp}
        onSaved={({ siteSettings }) => setSavedVersion(siteSettings?.version ?? 0)}
        submitLabel={t('form.save')}
        savedText={t('site.saved')}
        phrase={(reason) => t('site.saveFailed', { reason })}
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
          name="socialLinks"
          title={t('site.links')}
          addLabel={t('site.addLink')}
          blank={{ label: '', url: '' }}
          namedBy="label"
          renderRow={(at) => (
            <>
              <Field name={`${at}label`} label={t('site.name')} required />
              <Field name={`${at}url`} label={t('site.address')} required {...ADDRESS} />
            </>
          )}
        />
        <ListField
          name="credits"
          title={t('site.credits')}
          addLabel={t('site.addCredit')}
          blank={{ name: '', role: '' }}
          namedBy="name"
          renderRow={(at) => (
            <>
              <Field name={`${at}name`} label={t('site.name')} required />
              <Field name={`${at}role`} label={t('site.role')} required />
            </>
          )}
        />
        <ListField
          name="events"
          title={t('site.events')}
          addLabel={t('site.addEvent')}
          blank={BLANK_EVENT}
          namedBy="title"
          renderRow={(at) => <EventFields at={at} />}
        />
      </EditorForm>
    </Panel>
  );
}

function EventFields({ at }: { at: string }): ReactNode {
  const { t } = useTranslation(['admin', 'errors']);
  const { control } = useFormContext();
  return (
    <>
      <Field
        name={`${at}title`}
        label={t('site.eventTitle')}
        required
        maxLength={MAX_LENGTH.sessionTitle}
      />
      <Field name={`${at}description`} label={t('site.description')} multiline />
      <CardGrid min={230} fit gap={2.5}>
        <Field
          name={`${at}location`}
          label={t('site.location')}
          maxLength={MAX_LENGTH.sessionLocation}
        />
        <Field
          name={`${at}startsAt`}
          label={t('site.startsAt')}
          helperText={t('site.startsAtHint')}
          type="datetime-local"
          check={(value) =>
            value && !isDay(value.slice(0, 10)) ? t('errors:startInvalid') : undefined
          }
        />
      </CardGrid>
      <Field name={`${at}registrationUrl`} label={t('site.registration')} {...ADDRESS} />
      <Field name={`${at}ticketUrl`} label={t('site.tickets')} {...ADDRESS} />
      <FormSwitch control={control} name={`${at}isExample`} label={t('site.isExample')} />
    </>
  );
}
