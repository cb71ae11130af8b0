import CheckCircle from '@mui/icons-material/CheckCircle';
import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { FOCUS_RING } from '../theme/global-styles';
import { themeColor, tint } from '../theme/palettes';

const Card = styled('label')(({ theme }) => ({
  position: 'relative',
  display: 'flex',
  gap: theme.spacing(1.5),
  padding: theme.spacing(1.5),
  border: `1px solid ${themeColor('divider')}`,
  borderRadius: theme.shape.borderRadius,
  backgroundColor: themeColor('background-paper'),
  transition: theme.transitions.create('border-color'),
  // An invisible native input covers the card, so that keyboards, touch and screen readers work.
  '& input': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    margin: 0,
    opacity: 0,
    cursor: 'pointer',
  },
  '&:hover': { borderColor: themeColor('text-secondary') },
  '&:has(:focus-visible)': FOCUS_RING,
  '&:has(:checked)': {
    borderColor: themeColor('primary-main'),
    boxShadow: `inset 0 0 0 1px ${themeColor('primary-main')}`,
    backgroundImage: `linear-gradient(${tint(themeColor('primary-main'), 7)} 0 0)`,
  },
  '&:has(:disabled)': {
    borderColor: themeColor('divider'),
    backgroundColor: 'transparent',
    color: themeColor('text-secondary'),
  },
  '& input:disabled': { cursor: 'not-allowed' },
}));

interface ChoiceCardProps {
  type?: 'radio' | 'checkbox';
  group: string;
  title: string;
  picture?: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: () => void;
  children: ReactNode;
}

export function ChoiceCard(props: ChoiceCardProps): ReactNode {
  const { type = 'radio', group, title, picture, children, ...state } = props;
  const detailsId = useId();
  return (
    <Card>
      {picture}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1, mb: 0.25 }}>
          <Typography variant="h4" component="span">
            {title}
          </Typography>
          {state.checked && <CheckCircle color="primary" fontSize="small" />}
        </Box>
        <Box
          id={detailsId}
          sx={{ display: 'grid', gap: 0.5, typography: 'body2', color: 'text.secondary' }}
        >
          {children}
        </Box>
      </Box>
      <input type={type} name={group} aria-label={title} aria-describedby={detailsId} {...state} />
    </Card>
  );
}
