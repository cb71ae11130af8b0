import Button from '@mui/material/Button';
import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { useWatch, type FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { keyOfName, mentionOf } from '../../../../../rules/case-file';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { useDebounced } from '../../../lib/forms/use-debounced';
import { FormField, type FormFieldProps } from '../../../ui/forms/form-field';
import { Row } from '../../../ui/layout/layout';
import type { CampaignProps } from '../campaign-props';
import { useMentionableEntriesQuery } from './case-file.generated';
const MAX_SUGGESTIONS = 6;

/** Matches a mention that is being typed, at the end of a text. */
const UNFINISHED_MENTION = /(?<![\p{L}\p{N}])@\[?([\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N} '’-]{0,30})?$/u;

type MentionFieldProps<Values extends FieldValues> = FormFieldProps<Values> &
  Pick<CampaignProps, 'campaign'> & { onInsert: (text: string) => void };

/** A field for Markdown, which offers the names of entries and characters after an @. */
export function MentionField<Values extends FieldValues>({
  campaign,
  onInsert,
  ...field
}: MentionFieldProps<Values>): ReactNode {
  const { t } = useTranslation('campaigns');
  const text = String(useWatch({ control: field.control, name: field.name }));
  const area = useRef<HTMLTextAreaElement | null>(null);
  const [caret, setCaret] = useState(0);
  const typing = UNFINISHED_MENTION.exec(text.slice(0, caret));
  const search = useDebounced(typing?.[1] ?? '');
  const { data } = useMentionableEntriesQuery({
    variables: { id: campaign.id, search },
    skip: !typing,
    fetchPolicy: 'no-cache',
  });

  // A hidden entry's title is offered only for a secret, where no player can read it.
  const entries =
    data?.campaign?.caseFile.nodes.filter(({ isHidden }) => !isHidden || field.name === 'secret') ??
    [];
  const names = [
    ...campaign.members.flatMap(({ character }) => character?.name ?? []),
    ...entries.map(({ title }) => title),
  ];
  const suggestions = typing
    ? [...new Set(names)].filter((name) => keyOfName(name).includes(keyOfName(typing[1] ?? '')))
    : [];

  function noteCaret({ target }: SyntheticEvent): void {
    if (!(target instanceof HTMLTextAreaElement)) return;
    area.current = target;
    setCaret(target.selectionStart);
  }

  function insert(name: string): void {
    // Without the space, the next word would become part of the name.
    const before = `${text.slice(0, typing?.index)}${mentionOf(name)} `;
    flushSync(() => onInsert(before + text.slice(caret).replace(/^ /, '')));
    area.current?.focus();
    area.current?.setSelectionRange(before.length, before.length);
    setCaret(0);
  }

  return (
    <div>
      <FormField
        {...field}
        fullWidth
        multiline
        maxRows={20}
        maxLength={MAX_LENGTH.caseEntry}
        onSelect={noteCaret}
        onInput={noteCaret}
      />
      <Row
        role="group"
        aria-label={t('entry.suggestions')}
        sx={{ gap: 0.75, mt: 0.5, '&:empty': { display: 'none' } }}
      >
        {suggestions.slice(0, MAX_SUGGESTIONS).map((name) => (
          <Button key={name} size="small" variant="outlined" onClick={() => insert(name)}>
            {name}
          </Button>
        ))}
      </Row>
    </div>
  );
}
