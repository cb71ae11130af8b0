import CloseIcon from '@mui/icons-material/Close';
import ImageIcon from '@mui/icons-material/ImageOutlined';
import SendIcon from '@mui/icons-material/Send';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { Suspense, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../../lib/actions/use-action';
import { shrinkPicture } from '../../../lib/files/pictures';
import { useUnsavedWarning } from '../../../lib/navigation/use-unsaved-warning';
import { FailureAlert } from '../../../ui/feedback/failure-alert';
import { Emblem } from '../../../ui/game/emblem';
import { Row } from '../../../ui/layout/layout';
import { useMakeRollMutation, useSpeakMutation } from '../changes.generated';
import { DiceDialog } from '../rolls/later-dice-dialog';
import { isPlaying, type TableProps } from '../table-props';
import { VoiceFields } from './voice-fields';

const ROLL_COMMAND = /^\s*\/r(oll)?(\s+|(?=\d)|$)/i;

/** Other chats whisper with these, so here they must not be said aloud. */
const WHISPER_COMMAND = /^\s*\/(w|whisper|msg|tell|pm|dm|gm|gr|gmroll|gmr)\b/i;

export function Composer({ table }: TableProps): ReactNode {
  const { t } = useTranslation(['table', 'errors']);
  const { run, pending, failures } = useAction();
  const [speak] = useSpeakMutation();
  const [makeRoll] = useMakeRollMutation();
  const [text, setText] = useState('');
  const [image, setImage] = useState<string | null>(null);
  const [voice, setVoice] = useState({ speakerId: '', toUserId: '' });
  const [complaint, setComplaint] = useState<string | null>(null);
  // An error is shown only until the draft that caused it is changed.
  const [tried, setTried] = useState({ text, voice });
  const showsErrors = tried.text === text && tried.voice === voice;
  const [isRolling, setRolling] = useState(false);
  const fileInput = useRef<HTMLInputElement>(null);
  const gameSessionId = table.gameSession.id;
  const hasDraft = text.trim() !== '' || image !== null;
  useUnsavedWarning(hasDraft);

  function send(): void {
    if (!hasDraft) return;
    const isRoll = ROLL_COMMAND.test(text);
    const isWhisper = voice.toUserId !== '';
    setTried({ text, voice });
    if (WHISPER_COMMAND.test(text)) return setComplaint(t('talk.noWhisperCommand'));
    if (isRoll && isWhisper) return setComplaint(t('talk.noWhisperedRoll'));
    setComplaint(null);
    // Text that is typed while the message is being sent is kept.
    const clearText = (): void => setText((typed) => typed.replace(text, ''));
    if (isRoll) {
      const input = { gameSessionId, dice: text.replace(ROLL_COMMAND, '') };
      return void run(() => makeRoll({ variables: { input } }), { onSuccess: clearText });
    }
    const [speakerId, toUserId] = [voice.speakerId || null, voice.toUserId || null];
    void run(
      () => speak({ variables: { gameSessionId, body: text, image, speakerId, toUserId } }),
      {
        onSuccess() {
          clearText();
          setImage((attached) => (attached === image ? null : attached));
        },
      },
    );
  }

  function attach(file: File | undefined): void {
    if (!file) return;
    setTried({ text, voice });
    setComplaint(null);
    shrinkPicture(file).then(setImage, () => setComplaint(t('errors:imageUnsupported')));
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <Stack spacing={1} sx={{ p: 1.5, borderTop: 1, borderColor: 'divider' }}>
      {showsErrors && complaint && <Alert severity="error">{complaint}</Alert>}
      {showsErrors && !complaint && <FailureAlert failures={failures} />}
      {image && (
        <Row>
          <Box
            component="img"
            src={`data:image/jpeg;base64,${image}`}
            alt={t('talk.attached')}
            sx={{ height: 48, maxWidth: 160 }}
          />
          <IconButton aria-label={t('talk.detach')} onClick={() => setImage(null)}>
            <CloseIcon />
          </IconButton>
        </Row>
      )}
      <Row sx={{ gap: 0.75, flexWrap: 'nowrap' }}>
        <VoiceFields table={table} voice={voice} onChange={setVoice} />
        {isPlaying(table) && (
          <IconButton aria-label={t('dice.title')} onClick={() => setRolling(true)}>
            <Emblem name="dice-eight-faces-eight" size={24} />
          </IconButton>
        )}
      </Row>
      <Row sx={{ gap: 0, flexWrap: 'nowrap' }}>
        <TextField
          size="small"
          multiline
          maxRows={4}
          placeholder={t(voice.toUserId ? 'talk.whisper' : 'talk.say')}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={sendOnEnter}
          onPaste={(event) => attach(event.clipboardData.files[0])}
          slotProps={{ htmlInput: { 'aria-label': t('talk.message'), enterKeyHint: 'send' } }}
        />
        <IconButton aria-label={t('talk.attach')} onClick={() => fileInput.current?.click()}>
          <ImageIcon />
        </IconButton>
        <IconButton color="primary" aria-label={t('talk.send')} disabled={pending} onClick={send}>
          <SendIcon />
        </IconButton>
      </Row>
      <input
        ref={fileInput}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          attach(target.files?.[0]);
          target.value = '';
        }}
      />
      <Suspense>
        {isRolling && <DiceDialog table={table} onClose={() => setRolling(false)} />}
      </Suspense>
    </Stack>
  );
}
