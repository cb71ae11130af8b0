import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Form } from '../../../ui/forms/form';
import { Columns, SpreadRow } from '../../../ui/layout/layout';
import { AbilitiesStep } from './abilities-step';
import { BackgroundStep } from './background-step';
import { ClassStep } from './class-step';
import { choicesOf, EMPTY_DRAFT, missingForStep, reachableStep, STEPS, type Step } from './draft';
import { FinishingStep } from './finishing-step';
import { SheetPreview } from './sheet-preview';
import { StepIndicator } from './step-indicator';
import { useCreateCharacter } from './use-create-character';
import { useDraft } from './use-draft';
import { useStepHistory } from './use-step-history';
import type { WizardCatalogQuery } from './wizard.generated';

const STEP_VIEWS = {
  class: ClassStep,
  abilities: AbilitiesStep,
  background: BackgroundStep,
  finishing: FinishingStep,
};

const STICKY_BAR = {
  position: 'sticky',
  bottom: 0,
  py: 1.5,
  bgcolor: 'background.default',
  borderTop: 1,
  borderColor: 'divider',
};

export function WizardSteps({ catalog }: { catalog: WizardCatalogQuery }): ReactNode {
  const { t } = useTranslation(['characters', 'errors']);
  const { draft, isRestored, change, forget } = useDraft();

  const [triedToGoOn, setTriedToGoOn] = useState(false);
  const top = useRef<HTMLDivElement>(null);

  const choices = choicesOf(draft, catalog);
  const step = reachableStep(draft.step, choices);
  const missing = missingForStep(step, choices);
  const previous = STEPS[STEPS.indexOf(step) - 1];
  const next = STEPS[STEPS.indexOf(step) + 1];
  const StepView = STEP_VIEWS[step];

  const isSaved = useRef(false);
  const { goTo, rewind } = useStepHistory(step, show);
  const { create, pending, failures } = useCreateCharacter(() => {
    isSaved.current = true;
    forget();
    return rewind();
  });

  function show(target: Step): void {
    // Rewinding the history must not store the finished draft again.
    if (isSaved.current) return;
    change({ step: target });
    setTriedToGoOn(false);
    window.scrollTo({ top: 0 });
    top.current?.focus({ preventScroll: true });
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (missing) setTriedToGoOn(true);
    else if (next) goTo(next);
    else await create(draft);
  }

  return (
    <>
      {isRestored && (
        <Alert
          severity="info"
          role="status"
          action={
            <Button size="small" color="inherit" onClick={() => change(EMPTY_DRAFT)}>
              {t('wizard.startOver')}
            </Button>
          }
        >
          {t('wizard.restored')}
        </Alert>
      )}
      <StepIndicator current={step} onJumpBack={goTo} />
      <Columns split="minmax(0, 3fr) minmax(0, 2fr)">
        <Form hasEdits={false} onSubmit={submit}>
          <Stack
            ref={top}
            role="group"
            aria-label={t(`wizard.steps.${step}`)}
            tabIndex={-1}
            spacing={4}
          >
            <StepView
              catalog={catalog}
              draft={draft}
              choices={choices}
              change={(changes) => change({ ...changes, step })}
            />
          </Stack>
          <Stack spacing={1.5} sx={STICKY_BAR}>
            {triedToGoOn && missing && <Alert severity="error">{t(`errors:${missing}`)}</Alert>}
            {!next && (
              <FailureAlert
                failures={failures}
                describeFailure={(reason) => t('wizard.failed', { reason })}
              />
            )}
            <SpreadRow>
              {previous && (
                <Button variant="outlined" color="inherit" onClick={() => goTo(previous)}>
                  {t('wizard.back')}
                </Button>
              )}
              <Button
                type="submit"
                variant="contained"
                disabled={!next && (pending || missing !== null)}
                sx={{ ml: 'auto', minWidth: 120 }}
              >
                {next ? t('wizard.next') : t(pending ? 'wizard.creating' : 'wizard.create')}
              </Button>
            </SpreadRow>
          </Stack>
        </Form>
        <SheetPreview catalog={catalog} choices={choices} />
      </Columns>
    </>
  );
}
