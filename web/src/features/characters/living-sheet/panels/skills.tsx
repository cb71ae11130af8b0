import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardGrid } from '../../../../ui/layout/layout';
import { TitledPanel } from '../../../../ui/layout/titled-panel';
import { SkillList } from '../../sheet/skill-list';
import { skillNamesOf, rollSubjectFor, type RollingProps } from '../sheet-props';

export function Skills(props: RollingProps): ReactNode {
  const { sheet, allSkills, onRoll } = props;
  const { t } = useTranslation(['sheet', 'characters']);
  const title = t('characters:sheet.skills');
  if (!onRoll) {
    return (
      <TitledPanel title={title}>
        <SkillList scores={sheet.skills} allSkills={allSkills} />
      </TitledPanel>
    );
  }

  const subjects = skillNamesOf(props).map((name) => rollSubjectFor(props, name));
  const sourcesOf = (name: string): string | undefined =>
    sheet.skills
      .find((score) => score.name === name)
      ?.parts.map(({ source, amount }) => t(`characters:sheet.source.${source}`, { amount }))
      .join(', ');

  return (
    <TitledPanel title={title} lead={t('skills.lead')}>
      <CardGrid min={120} gap={1}>
        {subjects
          .toSorted((a, b) => b.skill - a.skill)
          .map((subject) => (
            <Button
              key={subject.label}
              size="small"
              variant="outlined"
              color={subject.skill > 0 ? 'primary' : 'inherit'}
              title={t('skills.roll', { name: subject.label })}
              onClick={() => onRoll(subject)}
              sx={{
                flexDirection: 'column',
                minHeight: 44,
                px: 0.5,
                ...(subject.skill === 0 && { borderColor: 'divider' }),
              }}
            >
              {subject.label} +{subject.skill}
              <Typography component="span" variant="caption" color="textSecondary">
                {sourcesOf(subject.label)}
              </Typography>
            </Button>
          ))}
      </CardGrid>
    </TitledPanel>
  );
}
